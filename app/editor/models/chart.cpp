#include "app/editor/models/chart.h"

namespace kerbside::editor {
namespace {

enum Role { At = Qt::UserRole, Label, Span, Size };

} // namespace

void ChartMarkList::show(const std::vector<ChartMark>& marks)
{
    refill(marks.size(), [&] { m_marks = marks; });
}

QVariant ChartMarkList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= count()) {
        return {};
    }
    const ChartMark& mark = m_marks.at(static_cast<std::size_t>(index.row()));
    return QVariantList{mark.at, mark.label, mark.span, mark.size}.value(role - At);
}

QHash<int, QByteArray> ChartMarkList::roleNames() const
{
    return {{At, "at"}, {Label, "label"}, {Span, "span"}, {Size, "size"}};
}

void Chart::show(const Plot& plot)
{
    m_xTicks.show(plot.xTicks);
    m_yTicks.show(plot.yTicks);
    m_bars.show(plot.bars);
    m_markers.show(plot.markers);
    m_lines = plot.lines;
    m_readout = plot.readout;
    emit changed();
}

} // namespace kerbside::editor
