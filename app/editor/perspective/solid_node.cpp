#include "app/editor/perspective/solid_node.h"

#include "app/editor/perspective/daylight.h"

#include <QColor>
#include <QSGMaterial>
#include <algorithm>
#include <cstring>

namespace kerbside::editor {
namespace {

class SolidMaterial : public QSGMaterial {
public:
    SolidMaterial() { setFlag(RequiresFullMatrix); }

    QSGMaterialType* type() const override
    {
        static QSGMaterialType solid;
        return &solid;
    }

    QSGMaterialShader* createShader(QSGRendererInterface::RenderMode mode) const override;

    Eye eye;
};

/// To the item's pixels, multiplied by the distance ahead, which is also its w.
QMatrix4x4 projectionOf(const Eye& eye)
{
    const auto row = [](Vec3 axis) {
        return QVector4D(static_cast<float>(axis.x), static_cast<float>(axis.y), static_cast<float>(axis.z),
                         0);
    };
    const Placement& axes = eye.axes;
    QMatrix4x4 matrix;
    matrix.setRow(0, row(axes.forward * (eye.sizePx.x / 2) - axes.left * eye.focalPx));
    matrix.setRow(1, row(axes.forward * (eye.sizePx.y / 2) - axes.up * eye.focalPx));
    matrix.setRow(2, {});
    matrix.setRow(3, row(axes.forward));
    return matrix;
}

class SolidShader : public QSGMaterialShader {
public:
    SolidShader()
    {
        setShaderFileName(VertexStage, QStringLiteral(":/perspective/shaders/solid.vert.qsb"));
        setShaderFileName(FragmentStage, QStringLiteral(":/perspective/shaders/solid.frag.qsb"));
    }

    bool updateUniformData(RenderState& state, QSGMaterial* material, QSGMaterial* /*previous*/) override
    {
        constexpr std::size_t matrixBytes = 16 * sizeof(float);
        const Eye& eye = static_cast<SolidMaterial*>(material)->eye;
        const QColor colour(daylight::haze.rgb);
        const std::array haze{colour.redF(), colour.greenF(), colour.blueF(),
                              static_cast<float>(1 / eye.farM)};
        char* const uniforms = state.uniformData()->data();
        std::memcpy(uniforms, (state.combinedMatrix() * projectionOf(eye)).constData(), matrixBytes);
        std::memcpy(uniforms + matrixBytes, haze.data(), sizeof(haze));
        return true;
    }
};

QSGMaterialShader* SolidMaterial::createShader(QSGRendererInterface::RenderMode /*mode*/) const
{
    return new SolidShader;
}

const QSGGeometry::AttributeSet& solidAttributes()
{
    using Attribute = QSGGeometry::Attribute;
    static const std::array attributes{Attribute::create(0, 3, QSGGeometry::FloatType),
                                       Attribute::create(1, 4, QSGGeometry::UnsignedByteType)};
    static const QSGGeometry::AttributeSet set{attributes.size(), sizeof(SolidVertex), attributes.data()};
    return set;
}

} // namespace

SolidNode::SolidNode()
{
    setGeometry(new QSGGeometry(solidAttributes(), 0, 0, QSGGeometry::UnsignedIntType));
    geometry()->setDrawingMode(QSGGeometry::DrawTriangles);
    setMaterial(new SolidMaterial);
    setFlags(OwnsGeometry | OwnsMaterial);
}

void SolidNode::show(const Solids& solids, const Eye& eye)
{
    static_cast<SolidMaterial*>(material())->eye = eye;
    geometry()->allocate(static_cast<int>(solids.vertices().size()),
                         static_cast<int>(solids.indices().size()));
    std::ranges::copy(solids.vertices(), static_cast<SolidVertex*>(geometry()->vertexData()));
    std::ranges::copy(solids.indices(), geometry()->indexDataAsUInt());
    markDirty(DirtyGeometry | DirtyMaterial);
}

} // namespace kerbside::editor
