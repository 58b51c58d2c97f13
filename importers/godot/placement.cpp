#include "importers/godot/placement.h"

#include "core/base/units.h"
#include "importers/common/words.h"

#include <algorithm>
#include <array>

namespace kerbside::godot {
namespace {

using Eigen::Matrix3d;
using Eigen::Vector2d;
using Eigen::Vector3d;

/// A node follows its parent's transform only where both are 2D or both are 3D.
enum class Dimension { None, Flat, Solid };

bool endsWithAny(std::string_view text, std::initializer_list<std::string_view> endings)
{
    return std::ranges::any_of(endings, [text](std::string_view ending) { return text.ends_with(ending); });
}

/// Absent for a class whose name does not tell: most of Godot 3's 3D classes, and those of extensions.
std::optional<Dimension> dimensionOfClass(std::string_view type)
{
    if (isOneOf(type, {"Node", "CanvasLayer", "ParallaxBackground", "WorldEnvironment", "Timer", "Tween",
                       "HTTPRequest", "ResourcePreloader", "Window", "StatusIndicator", "SkeletonIK",
                       "ShaderGlobalsOverride", "AudioStreamPlayer", "NavigationObstacle"}) ||
        endsWithAny(type, {"Viewport", "Dialog"}) || type.starts_with("Popup") ||
        type.starts_with("Multiplayer") || type.starts_with("NavigationAgent") ||
        type.starts_with("AnimationPlayer") || type.starts_with("AnimationTree")) {
        return Dimension::None;
    }
    if (type.ends_with("3D") || isOneOf(type, {"Spatial", "Path"})) {
        return Dimension::Solid;
    }
    if (endsWithAny(type, {"2D", "Container", "Rect", "Button", "Label"}) || type.starts_with("TileMap") ||
        isOneOf(type, {"Control", "Panel", "CanvasGroup", "CanvasModulate", "ParallaxLayer", "YSort"})) {
        return Dimension::Flat;
    }
    return std::nullopt;
}

Dimension dimensionOf(const Node& node, Dimension parent)
{
    if (const std::optional<Dimension> known = dimensionOfClass(node.type)) {
        return *known;
    }
    for (const std::string_view key : {"transform", "position", "translation", "scale"}) {
        if (const Value value = node[key]) {
            const bool flat = value.text.starts_with("Vector2") || value.text.starts_with("Transform2D");
            return flat ? Dimension::Flat : Dimension::Solid;
        }
    }
    return parent == Dimension::Flat || node["rotation"].text.find_first_of("-0123456789") == 0
               ? Dimension::Flat
               : Dimension::Solid;
}

/// Godot writes a matrix row by row.
template <int Rows, int Columns = 1>
Eigen::Matrix<double, Rows, Columns> matrixOf(const Value& value)
{
    const std::vector<double> numbers = value.numbers(std::size_t{Rows} * Columns);
    return Eigen::Map<const Eigen::Matrix<double, Columns, Rows>>(numbers.data()).transpose();
}

Matrix3d eulerRotation(const Vector3d& angles, std::string_view order)
{
    Matrix3d rotation = Matrix3d::Identity();
    for (const char letter : order) {
        const int axis = letter - 'X';
        rotation *= Eigen::AngleAxisd(angles[axis], Vector3d::Unit(axis)).toRotationMatrix();
    }
    return rotation;
}

/// Takes a Node3D's properties in turn, as the engine does: each replaces its own part of the transform.
class SolidTransform {
public:
    void set(std::string_view key, const Value& value)
    {
        const bool isVector = value.text.starts_with("Vector3");
        if (isOneOf(key, {"transform", "global_transform"}) && !value.text.starts_with("Transform2D")) {
            const Eigen::Matrix<double, 4, 3> rows = matrixOf<4, 3>(value);
            setBasis(rows.topRows<3>());
            m_origin = rows.row(3);
        } else if (key == "basis" && value.text.starts_with("Basis")) {
            setBasis(matrixOf<3, 3>(value));
        } else if (isOneOf(key, {"position", "translation", "global_position"}) && isVector) {
            m_origin = matrixOf<3>(value);
        } else if (key == "scale" && isVector) {
            compose(m_rotation, matrixOf<3>(value));
        } else if (isOneOf(key, {"rotation", "rotation_degrees"}) && isVector) {
            const double unit = key == "rotation" ? 1 : fromDegrees(1);
            compose(eulerRotation(matrixOf<3>(value) * unit, m_order), m_scale);
        } else if (key == "quaternion" && value.text.starts_with("Quat")) {
            compose(Eigen::Quaterniond(matrixOf<4>(value)).normalized().toRotationMatrix(), m_scale);
        } else if (key == "rotation_order") {
            constexpr std::array<std::string_view, 6> orders{"XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"};
            m_order = orders.at(static_cast<std::size_t>(std::clamp(value.number(0), 0.0, 5.0)));
        }
    }

    Eigen::Affine3d transform() const { return Eigen::Translation3d(m_origin) * m_basis; }

private:
    /// Godot takes a mirrored basis for a rotation with all three scales negative.
    void setBasis(const Matrix3d& basis)
    {
        const double sign = basis.determinant() < 0 ? -1 : 1;
        const Vector3d x = (basis.col(0) * sign).normalized();
        const Vector3d z = basis.col(0).cross(basis.col(1)).normalized();
        m_rotation << x, z.cross(x), z;
        m_scale = basis.colwise().norm() * sign;
        m_basis = basis;
    }

    void compose(const Matrix3d& rotation, const Vector3d& scale)
    {
        m_basis = rotation * scale.asDiagonal();
        m_rotation = rotation;
        m_scale = scale;
    }

    Matrix3d m_basis = Matrix3d::Identity();
    Matrix3d m_rotation = Matrix3d::Identity();
    Vector3d m_scale = Vector3d::Ones();
    Vector3d m_origin = Vector3d::Zero();
    std::string_view m_order = "YXZ";
};

/// The same for a Node2D or a Control.
class FlatTransform {
public:
    void set(std::string_view key, const Value& value)
    {
        if (isOneOf(key, {"transform", "global_transform"}) && value.text.starts_with("Transform2D")) {
            const Eigen::Matrix<double, 3, 2> axes = matrixOf<3, 2>(value);
            const double sign = axes.topRows<2>().determinant() < 0 ? -1 : 1;
            m_rotation = toVec2(axes.row(0)).heading();
            m_skew = angleBetween(toVec2(axes.row(0)).left(), toVec2(axes.row(1)) * sign);
            m_scale = {axes.row(0).norm(), axes.row(1).norm() * sign};
            m_origin = axes.row(2);
        } else if (value.text.starts_with("Vector2")) {
            if (isOneOf(key, {"position", "global_position"})) {
                m_origin = matrixOf<2>(value);
            } else if (isOneOf(key, {"scale", "rect_scale"})) {
                m_scale = matrixOf<2>(value);
            } else if (isOneOf(key, {"pivot_offset", "rect_pivot_offset"})) {
                m_pivot = matrixOf<2>(value);
            }
        } else if (isOneOf(key, {"rotation", "rotation_degrees", "rect_rotation"})) {
            m_rotation = value.number(0) * (key == "rotation" ? 1 : fromDegrees(1));
        } else if (key == "skew") {
            m_skew = value.number(0);
        } else if (isOneOf(key, {"offset_left", "margin_left"})) {
            m_origin.x() = value.number(0);
        } else if (isOneOf(key, {"offset_top", "margin_top"})) {
            m_origin.y() = value.number(0);
        }
    }

    Eigen::Affine3d transform() const
    {
        Eigen::Matrix2d axes;
        axes << Eigen::Rotation2Dd(m_rotation) * Vector2d(m_scale.x(), 0),
            Eigen::Rotation2Dd(m_rotation + m_skew) * Vector2d(0, m_scale.y());
        const Vector2d origin = m_origin + m_pivot - axes * m_pivot;
        constexpr std::array ground{0, 2};
        Matrix3d basis = Matrix3d::Identity();
        basis(ground, ground) = axes;
        return Eigen::Translation3d(origin.x(), 0, origin.y()) * basis;
    }

private:
    double m_rotation = 0;
    double m_skew = 0;
    Vector2d m_scale = Vector2d::Ones();
    Vector2d m_origin = Vector2d::Zero();
    Vector2d m_pivot = Vector2d::Zero();
};

template <class Builder>
Eigen::Affine3d localTransform(const Node& node)
{
    Builder builder;
    for (const Section* section : node.sections) {
        for (const auto& [key, value] : inFileOrder(section->properties)) {
            builder.set(key, value);
        }
    }
    return builder.transform();
}

} // namespace

Placements placeNodes(const SceneTree& tree, const Progress& progress)
{
    Placements placements;
    std::vector<Dimension> dimensions;
    for (const Node& node : tree.nodes()) {
        progress.throwIfCancelled();
        const Dimension parent = node.parent ? dimensions[node.parent.index()] : Dimension::None;
        const Dimension own = dimensionOf(node, parent);
        Eigen::Affine3d world = Eigen::Affine3d::Identity();
        if (own != Dimension::None) {
            world = own == Dimension::Flat ? localTransform<FlatTransform>(node)
                                           : localTransform<SolidTransform>(node);
        }
        if (own != Dimension::None && own == parent && node["top_level"].text != "true") {
            world = placements[node.parent.index()] * world;
        }
        dimensions.push_back(own);
        placements.push_back(world);
    }
    return placements;
}

} // namespace kerbside::godot
