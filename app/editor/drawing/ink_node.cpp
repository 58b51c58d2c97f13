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
    setMeshes(std::array{&mesh});
}

void InkNode::setMeshes(std::span<const Mesh* const> meshes)
{
    std::size_t vertices = 0;
    std::size_t indices = 0;
    for (const Mesh* mesh : meshes) {
        vertices += mesh->vertices().size();
        indices += mesh->indices().size();
    }
    const bool wasEmpty = geometry()->vertexCount() == 0;
    if (indices == 0) {
        geometry()->allocate(0, 0);
        markDirty(DirtyGeometry);
        return;
    }
    geometry()->allocate(static_cast<int>(vertices), static_cast<int>(indices));
    auto* vertex = static_cast<InkVertex*>(geometry()->vertexData());
    std::uint32_t* index = geometry()->indexDataAsUInt();
    std::uint32_t first = 0;
    for (const Mesh* mesh : meshes) {
        vertex = std::ranges::copy(mesh->vertices(), vertex).out;
        index = std::ranges::transform(mesh->indices(), index, [first](std::uint32_t own) {
                    return first + own;
                }).out;
        first += static_cast<std::uint32_t>(mesh->vertices().size());
    }
    // Qt leaves an empty node out of its batches, and looks at it again only if its material changes.
    markDirty(wasEmpty ? DirtyGeometry | DirtyMaterial : DirtyGeometry);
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
