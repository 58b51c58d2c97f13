// The top-down image under the map.
#pragma once

#include "app/editor/canvas/map_layer.h"
#include "app/editor/panels/layers.h"
#include "app/editor/workspaces/map/underlay_image.h"

#include <QQuickWindow>
#include <QSGImageNode>
#include <QTransform>

namespace kerbside::editor {

class UnderlayLayer : public MapLayer {
public:
    UnderlayLayer(const UnderlayImage& underlay, const Layers& layers)
        : m_underlay(underlay), m_layers(layers)
    {
    }

    void prepare(const SceneSnapshot& scene) override { m_view = scene.view; }

    QSGNode* paint(QSGNode* node, QQuickWindow& window) override
    {
        auto* root = node != nullptr ? static_cast<QSGOpacityNode*>(node) : new QSGOpacityNode;
        const bool shown = m_underlay.shown() && m_layers.showsUnderlay();
        if (!shown || m_underlay.image().cacheKey() != m_painted) {
            delete root->firstChild();
        }
        if (!shown) {
            return root;
        }
        if (root->childCount() == 0) {
            root->appendChildNode(imageNode(window));
            m_painted = m_underlay.image().cacheKey();
        }
        const auto onScreen = [this](Vec2 pixel) { return m_view.toScreen(m_underlay.groundUnder(pixel)); };
        const Vec2 corner = onScreen({0, 0});
        const Vec2 right = onScreen({1, 0}) - corner;
        const Vec2 down = onScreen({0, 1}) - corner;
        static_cast<QSGTransformNode*>(root->firstChild())
            ->setMatrix(QTransform(right.x, right.y, down.x, down.y, corner.x, corner.y));
        root->setOpacity(m_underlay.opacity());
        return root;
    }

private:
    QSGNode* imageNode(QQuickWindow& window) const
    {
        QSGImageNode* image = window.createImageNode();
        image->setTexture(window.createTextureFromImage(m_underlay.image(), QQuickWindow::TextureHasMipmaps));
        image->setOwnsTexture(true);
        image->setFiltering(QSGTexture::Linear);
        image->setMipmapFiltering(QSGTexture::Linear);
        image->setRect({{}, QSizeF(m_underlay.size())});
        auto* placed = new QSGTransformNode;
        placed->appendChildNode(image);
        return placed;
    }

    const UnderlayImage& m_underlay;
    const Layers& m_layers;
    View m_view;
    /// The cache key of the image in the texture.
    qint64 m_painted = 0;
};

} // namespace kerbside::editor
