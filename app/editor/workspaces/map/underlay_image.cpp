#include "app/editor/workspaces/map/underlay_image.h"

#include "app/editor/base/wording.h"
#include "app/editor/document/document.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/editing/underlay_fit.h"

#include <QFileInfo>
#include <QImageReader>

namespace kerbside::editor {
namespace {

/// Every graphics card holds a texture this large.
constexpr int longestSidePx = 4096;
/// Room to read a capture of 16,384 pixels square.
constexpr int mostMegabytes = 1100;
/// No pixel or point is farther out, in any unit.
constexpr double farthest = 1e9;

bool yIsUp(Frame frame)
{
    return directionFromInternal(frame, {0, 0, 1}).y != 0;
}

QString pairText(double first, double second)
{
    const auto text = [](double value) {
        return QString::number(std::round(value * 100) / 100 + 0.0, 'g', 12);
    };
    return text(first) + ", " + text(second);
}

std::optional<Vec2> parsePair(QString typed)
{
    const std::string text = typed.replace(',', ' ').toStdString();
    const std::vector<std::string_view> parts = splitList(text, ' ');
    if (parts.size() != 2) {
        return std::nullopt;
    }
    const std::optional<double> x = parseNumber(parts[0]);
    const std::optional<double> y = parseNumber(parts[1]);
    return x && y && Vec2{*x, *y}.length() < farthest ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

} // namespace

UnderlayImage::UnderlayImage(Document& document) : m_document(document)
{
    connect(&document, &Document::projectChanged, this, &UnderlayImage::follow);
    connect(&document, &Document::opened, this, &UnderlayImage::load);
    connect(&m_job, &BackgroundJob::failed, this, &UnderlayImage::setError);
}

UnderlayImage::Picture UnderlayImage::read(const QString& path)
{
    if (!QFileInfo::exists(path)) {
        throw InputError(path.toStdString(), "",
                         "the image is not there. Choose it again to keep its placing");
    }
    QImageReader::setAllocationLimit(mostMegabytes);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    QImage image = reader.read();
    if (image.isNull()) {
        throw InputError(path.toStdString(), "",
                         "cannot be read as a PNG, JPEG or BMP image: " +
                             reader.errorString().toLower().toStdString());
    }
    const QSize size = image.size();
    if (std::max(size.width(), size.height()) > longestSidePx) {
        image = image.scaled(longestSidePx, longestSidePx, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    return {image.convertToFormat(QImage::Format_ARGB32_Premultiplied), size};
}

void UnderlayImage::follow()
{
    if (m_underlay == m_document.project().underlay) {
        return;
    }
    m_underlay = m_document.project().underlay;
    if (m_path != (present() ? m_underlay->path : "")) {
        load();
    } else {
        setError(shown() ? QString() : m_error);
    }
}

void UnderlayImage::load()
{
    m_job.cancel();
    m_picture = {};
    m_path = present() ? m_underlay->path : "";
    if (present()) {
        m_job.start([this, path = asText(m_path)](const Progress&) {
            return [this, picture = read(path)] {
                m_picture = picture;
                emit changed();
            };
        });
    }
    setError({});
}

void UnderlayImage::choose(const QUrl& file)
{
    const QString path = QFileInfo(file.isLocalFile() ? file.toLocalFile() : file.path()).absoluteFilePath();
    m_job.start([this, path](const Progress&) {
        return [this, path, picture = read(path)] {
            const QSize before = std::exchange(m_picture, picture).size;
            m_path = path.toStdString();
            m_document.apply(tr("Choose the underlay"), [&](Project& project, const Bake&) {
                if (!project.underlay) {
                    project.underlay = underlayCovering(m_document.town()->bounds,
                                                        {static_cast<double>(picture.size.width()),
                                                         static_cast<double>(picture.size.height())});
                } else if (!before.isEmpty()) {
                    // A sharper capture of the same view lies where the old one did.
                    for (Vec2& pixel : project.underlay->pixels) {
                        pixel = pixel * (static_cast<double>(picture.size.width()) / before.width());
                    }
                }
                project.underlay->path = m_path;
            });
            setError({});
        };
    });
}

void UnderlayImage::remove()
{
    m_document.apply(tr("Remove the underlay"),
                     [](Project& project, const Bake&) { project.underlay.reset(); });
}

void UnderlayImage::change(const QString& name, const std::function<void(Underlay&)>& how,
                           const QString& series)
{
    if (!present()) {
        return;
    }
    Underlay underlay = *m_underlay;
    how(underlay);
    if (!pinsAreApart(underlay)) {
        setError(tr("The two points must be apart, both in the image and on the map"));
        return;
    }
    m_document.apply(
        name, [&underlay](Project& project, const Bake&) { project.underlay = underlay; }, series);
}

void UnderlayImage::previewOpacity(double opacity)
{
    m_preview = opacity;
    emit changed();
}

void UnderlayImage::setOpacity(double opacity, bool byKey)
{
    m_preview.reset();
    change(
        tr("Set the underlay's opacity"),
        [opacity](Underlay& underlay) { underlay.opacity = std::round(opacity * 100) / 100; },
        byKey ? "opacity" : "");
    emit changed();
}

void UnderlayImage::setPin(int index, const QString& typed)
{
    const std::optional<Vec2> pair = parsePair(typed);
    if (!pair) {
        setError(tr("\"%1\" is not two numbers, such as 120, -45").arg(typed));
        return;
    }
    const Frame frame = m_document.town()->level().frame;
    const Vec3 point = yIsUp(frame) ? Vec3{pair->x, 0, pair->y} : Vec3{pair->x, pair->y, 0};
    change(tr("Place the underlay"), [&](Underlay& underlay) {
        const auto pin = static_cast<std::size_t>(index / 2);
        if (index % 2 == 0) {
            underlay.pixels.at(pin) = *pair;
        } else {
            underlay.points.at(pin) = toInternal(frame, point).xy();
        }
    });
}

void UnderlayImage::move(const std::array<Vec2, 2>& from, const std::array<Vec2, 2>& to)
{
    change(tr("Place the underlay"), [&](Underlay& underlay) { moveUnderlay(underlay, from, to); });
}

QString UnderlayImage::fileName() const
{
    return present() ? QFileInfo(asText(m_underlay->path)).fileName() : QString();
}

double UnderlayImage::opacity() const
{
    return m_preview.value_or(present() ? m_underlay->opacity : 0);
}

QStringList UnderlayImage::pins() const
{
    if (!present() || !m_document.hasTown()) {
        return {"", "", "", ""};
    }
    const Frame frame = m_document.town()->level().frame;
    QStringList texts;
    for (std::size_t pin = 0; pin < m_underlay->pixels.size(); ++pin) {
        const Vec3 point = fromInternal(frame, atHeight(m_underlay->points.at(pin), 0));
        texts << pairText(m_underlay->pixels.at(pin).x, m_underlay->pixels.at(pin).y)
              << pairText(point.x, yIsUp(frame) ? point.z : point.y);
    }
    return texts;
}

Vec2 UnderlayImage::groundUnder(Vec2 pixel) const
{
    return kerbside::groundUnder(*m_underlay, pixel);
}

void UnderlayImage::setError(const QString& message)
{
    m_error = message;
    emit changed();
}

} // namespace kerbside::editor
