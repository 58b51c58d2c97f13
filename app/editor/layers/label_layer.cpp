#include "app/editor/layers/label_layer.h"

#include "app/editor/layers/scenery_style.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QQuickWindow>
#include <QSGGeometryNode>
#include <QSGTextureMaterial>

namespace kerbside::editor {
namespace {

constexpr double haloPx = 2;
constexpr double longestLabelPx = 220;
/// Beyond this many, the textures of labels that are out of view are freed.
constexpr std::size_t mostTexturesKept = 600;

struct Lettering {
    int sizePx;
    QFont::Weight weight;
    Colour colour;
};

const Lettering& letteringOf(LabelKind kind)
{
    static constexpr std::array<Lettering, 5> byKind{{{11, QFont::DemiBold, {0xf0e8d2}},
                                                      {11, QFont::Medium, {0xc9d0db}},
                                                      {11, QFont::DemiBold, style::landmark},
                                                      {10, QFont::Normal, {0x9aa5b5}},
                                                      {11, QFont::Medium, style::waterName}}};
    return byKind.at(static_cast<std::size_t>(kind));
}

QFont fontOf(LabelKind kind)
{
    QFont font;
    font.setPixelSize(letteringOf(kind).sizePx);
    font.setWeight(letteringOf(kind).weight);
    // Hinted widths would not hold at the size that the text is painted.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

/// The text as it is shown: on one line, and cut short if need be.
struct Line {
    QString text;
    Vec2 sizePx;
    double baselinePx = 0;
};

Line lineOf(LabelKind kind, const std::string& text)
{
    const QFontMetricsF metrics(fontOf(kind));
    const QString shown =
        metrics.elidedText(QString::fromStdString(text).simplified(), Qt::ElideRight, longestLabelPx);
    const Vec2 size{std::ceil(metrics.horizontalAdvance(shown) + 2 * haloPx),
                    std::ceil(metrics.height() + haloPx)};
    return {shown, size, std::round((size.y + metrics.capHeight()) / 2)};
}

QImage paintLabel(const Label& label, double devicePixelRatio)
{
    // Twice as fine as a plain screen, so that text on a slant stays crisp.
    const double scale = std::max(2.0, devicePixelRatio);
    const Line line = lineOf(label.kind, label.text);
    QImage image((QSizeF(line.sizePx.x, line.sizePx.y) * scale).toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.setFont(fontOf(label.kind));
    const QPointF start(haloPx, line.baselinePx);
    painter.setPen(QColor(style::ground.rgb));
    constexpr int haloCopies = 8;
    for (int copy = 0; copy < haloCopies; ++copy) {
        const Vec2 shift = direction(2 * std::numbers::pi * copy / haloCopies) * (haloPx * 0.65);
        painter.drawText(start + QPointF(shift.x, shift.y), line.text);
    }
    painter.setPen(QColor(letteringOf(label.kind).colour.rgb));
    painter.drawText(start, line.text);
    return image;
}

class LabelNode : public QSGGeometryNode {
public:
    LabelNode()
    {
        m_material.setFiltering(QSGTexture::Linear);
        setGeometry(&m_geometry);
        setMaterial(&m_material);
    }

    void show(const Label& label, QSGTexture* texture)
    {
        m_material.setTexture(texture);
        const QRectF source = texture->normalizedTextureSubRect();
        const std::size_t last = label.spine.size() - 1;
        m_geometry.allocate(static_cast<int>(2 * label.spine.size()));
        QSGGeometry::TexturedPoint2D* vertex = m_geometry.vertexDataAsTexturedPoint2D();
        for (std::size_t joint = 0; joint <= last; ++joint) {
            const Vec2 forward =
                label.spine[std::min(joint + 1, last)] - label.spine[joint > 0 ? joint - 1 : 0];
            const Vec2 down = forward.unit().left() * (label.heightPx / 2);
            const double u =
                mix(source.left(), source.right(), static_cast<double>(joint) / static_cast<double>(last));
            for (const auto& [pos, v] : {std::pair(label.spine[joint] - down, source.top()),
                                         std::pair(label.spine[joint] + down, source.bottom())}) {
                (vertex++)->set(static_cast<float>(pos.x), static_cast<float>(pos.y), static_cast<float>(u),
                                static_cast<float>(v));
            }
        }
        markDirty(DirtyGeometry | DirtyMaterial);
    }

    void clear()
    {
        m_geometry.allocate(0);

        markDirty(DirtyGeometry);
    }

private:
    QSGGeometry m_geometry{QSGGeometry::defaultAttributes_TexturedPoint2D(), 0};
    QSGTextureMaterial m_material;
};

/// Owns the textures, which must be made and freed on the render thread.
class LabelsNode : public QSGNode {
public:
    void show(const std::vector<Label>& labels, QQuickWindow& window)
    {
        Textures spare;
        if (m_textures.size() > mostTexturesKept) {
            spare.swap(m_textures);
            // An empty node still points to its last texture.
            while (static_cast<std::size_t>(childCount()) > labels.size()) {
                delete lastChild();
            }
        }
        QSGNode* next = firstChild();
        const double ratio = window.effectiveDevicePixelRatio();
        for (const Label& label : labels) {
            const Textures::key_type key{label.kind, label.text, ratio};
            m_textures.insert(spare.extract(key));
            std::unique_ptr<QSGTexture>& texture = m_textures[key];
            if (!texture) {
                texture.reset(window.createTextureFromImage(paintLabel(label, ratio),
                                                            QQuickWindow::TextureCanUseAtlas));
            }
            auto* node = next != nullptr ? static_cast<LabelNode*>(next) : new LabelNode;
            node->show(label, texture.get());
            if (next == nullptr) {
                appendChildNode(node);
            }
            next = node->nextSibling();
        }
        // As with an InkNode, emptying these costs less than removing them.
        for (; next != nullptr; next = next->nextSibling()) {
            static_cast<LabelNode*>(next)->clear();
        }
    }

private:
    using Textures = std::map<std::tuple<LabelKind, std::string, double>, std::unique_ptr<QSGTexture>>;
    Textures m_textures;
};

} // namespace

void LabelLayer::anticipate(const TownPtr& town)
{
    // A pin moves no name.
    if (m_stops != town->bake->chosenStops) {
        m_stops = town->bake->chosenStops;
        m_job.start([this, town](const Progress&) {
            return [this, names = std::make_shared<MapNames>(gatherNames(*town))] {
                m_names = std::move(*names);
                m_sizes.clear();
                m_view.reset();
            };
        });
    }
}

void LabelLayer::prepare(const SceneSnapshot& scene)
{
    anticipate(scene.town);
    if (m_view != scene.view || m_scenery != scene.look.scenery) {
        m_scenery = scene.look.scenery;
        m_view = scene.view;
        m_labels = placeLabels(
            m_names, scene.view,
            [this](LabelKind kind, const std::string& text) { return sizeOf(kind, text); }, m_scenery);
        m_moved = true;
    }
}

QSGNode* LabelLayer::paint(QSGNode* node, QQuickWindow& window)
{
    auto* root = node != nullptr ? static_cast<LabelsNode*>(node) : new LabelsNode;
    if (std::exchange(m_moved, false) || node == nullptr) {
        root->show(m_labels, window);
    }
    return root;
}

Vec2 LabelLayer::sizeOf(LabelKind kind, const std::string& text)
{
    const auto [size, isNew] = m_sizes.try_emplace({kind, text});
    if (isNew) {
        size->second = lineOf(kind, text).sizePx;
    }
    return size->second;
}

} // namespace kerbside::editor
