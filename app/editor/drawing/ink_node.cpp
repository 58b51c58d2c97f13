#include "app/editor/drawing/ink_node.h"

#include "core/base/units.h"

#include <QSGMaterial>

#include <cstring>

namespace kerbside::editor {
namespace {

class InkShader : public QSGMaterialShader {
public:
    InkShader()
    {
        setShaderFileName(VertexStage, QStringLiteral(":/drawing/shaders/ink.vert.qsb"));
        setShaderFileName(FragmentStage, QStringLiteral(":/drawing/shaders/ink.frag.qsb"));
    }

    bool updateUniformData(RenderState& state, QSGMaterial* /*material*/, QSGMaterial* /*previous*/) override
    {
        constexpr std::size_t matrixBytes = 16 * sizeof(float);
        const std::array<float, 3> numbers{state.opacity(), state.modelViewMatrix().column(0).length(),
                                           state.devicePixelRatio()};
        char* const uniforms = state.uniformData()->data();
        std::memcpy(uniforms, state.combinedMatrix().constData(), matrixBytes);
        std::memcpy(uniforms + matrixBytes, numbers.data(), sizeof(numbers));
        return true;
    }
};

class InkMaterial : public QSGMaterial {
public:
    InkMaterial() { setFlag(Blending | RequiresFullMatrix); }

    QSGMaterialType* type() const override
    {
        static QSGMaterialType ink;
        return &ink;
    }

    QSGMaterialShader* createShader(QSGRendererInterface::RenderMode /*mode*/) const override
    {
        return new InkShader;
    }
};

const QSGGeometry::AttributeSet& inkAttributes()
{
    using Attribute = QSGGeometry::Attribute;
    static const std::array<Attribute, 5> attributes{Attribute::create(0, 2, QSGGeometry::FloatType, true),
                                                     Attribute::create(1, 4, QSGGeometry::FloatType),
                                                     Attribute::create(2, 4, QSGGeometry::FloatType),
                                                     Attribute::create(3, 3, QSGGeometry::FloatType),
                                                     Attribute::create(4, 4, QSGGeometry::UnsignedByteType)};
    static const QSGGeometry::AttributeSet set{attributes.size(), sizeof(InkVertex), attributes.data()};
    return set;
}

} // namespace

InkNode::InkNode()
{
    setGeometry(new QSGGeometry(inkAttributes(), 0, 0, QSGGeometry::UnsignedIntType));
    geometry()->setDrawingMode(QSGGeometry::DrawTriangles);
    setMaterial(new InkMaterial);
    setFlags(OwnsGeometry | OwnsMaterial);
}

void InkNode::setMesh(const Mesh& mesh)
{
    geometry()->allocate(static_cast<int>(mesh.vertices().size()), static_cast<int>(mesh.indices().size()));
    std::ranges::copy(mesh.vertices(), static_cast<InkVertex*>(geometry()->vertexData()));
    std::ranges::copy(mesh.indices(), geometry()->indexDataAsUInt());
    markDirty(DirtyGeometry);
}

QMatrix4x4 screenMatrix(const View& view, Vec2 origin)
{
    const Vec2 shift = view.toScreen(origin);
    QMatrix4x4 matrix;
    matrix.translate(static_cast<float>(shift.x), static_cast<float>(shift.y));
    matrix.scale(static_cast<float>(view.pxPerM), static_cast<float>(-view.pxPerM));
    matrix.rotate(static_cast<float>(toDegrees(view.turned({1, 0}).heading())), 0, 0, 1);
    return matrix;
}

} // namespace kerbside::editor
