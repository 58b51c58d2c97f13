// The project's top-down image: reading it, placing it, and the edits that change it.
#pragma once

#include "app/editor/base/background_job.h"
#include "core/project/project.h"

#include <QImage>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace kerbside::editor {

class Document;

class UnderlayImage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(bool present READ present NOTIFY changed)
    Q_PROPERTY(bool shown READ shown NOTIFY changed)
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(double opacity READ opacity NOTIFY changed)
    /// The first pixel, its point in the level's frame, the second pixel and its point, each as "x, y".
    Q_PROPERTY(QStringList pins READ pins NOTIFY changed)

public:
    explicit UnderlayImage(Document& document);

    /// A first image is stretched over the town. A later one takes the place of the one before.
    Q_INVOKABLE void choose(const QUrl& file);
    Q_INVOKABLE void remove();
    Q_INVOKABLE void previewOpacity(double opacity);
    /// Presses of a key merge into one step of undo.
    Q_INVOKABLE void setOpacity(double opacity, bool byKey);
    /// By index into `pins`.
    Q_INVOKABLE void setPin(int index, const QString& typed);
    /// Moves the spots of the image that now lie at `from` to `to`.
    void move(const std::array<Vec2, 2>& from, const std::array<Vec2, 2>& to);

    bool present() const { return m_underlay.has_value(); }
    bool shown() const { return !m_picture.image.isNull() && present(); }
    bool busy() const { return m_job.running(); }
    QString fileName() const;
    double opacity() const;
    QStringList pins() const;
    /// These need `shown()`. The image may be smaller than the file, whose pixels the rest count in.
    const QImage& image() const { return m_picture.image; }
    QSize size() const { return m_picture.size; }
    Vec2 groundUnder(Vec2 pixel) const;

signals:
    void changed();

private:
    struct Picture {
        QImage image;
        QSize size;
    };

    static Picture read(const QString& path);
    void follow();
    void load();
    void change(const QString& name, const std::function<void(Underlay&)>& how, const QString& series = {});
    void setError(const QString& message);

    Document& m_document;
    std::optional<Underlay> m_underlay;
    /// That of the picture, or of the one being read.
    std::string m_path;
    Picture m_picture;
    std::optional<double> m_preview;
    QString m_error;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
