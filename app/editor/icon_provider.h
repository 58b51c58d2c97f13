// Serves "image://icon/NAME/RRGGBB": one of qml/icons, tinted and at the size asked for.
#pragma once

#include <QImageReader>
#include <QPainter>
#include <QQuickImageProvider>

namespace kerbside::editor {

class IconProvider : public QQuickImageProvider {
public:
    IconProvider() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override
    {
        QImageReader reader(":/qt/qml/Kerbside/icons/" + id.section('/', 0, 0) + ".svg");
        reader.setScaledSize(requestedSize);
        QImage image = reader.read();
        *size = image.size();
        if (!image.isNull()) {
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(image.rect(), QColor('#' + id.section('/', 1)));
        }
        return image;
    }
};

} // namespace kerbside::editor
