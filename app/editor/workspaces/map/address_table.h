// Every address with its stop, as a table that is filtered and sorted off the GUI thread.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/document/town.h"
#include "app/editor/models/choice_list.h"

namespace kerbside::editor {

class AddressTable : public kerbside::editor::ChoiceList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QString filter MEMBER m_filter NOTIFY asked)
    /// An index into `verdictNames`.
    Q_PROPERTY(int verdict MEMBER m_verdict NOTIFY asked)
    Q_PROPERTY(int sortColumn MEMBER m_sortColumn NOTIFY asked)
    Q_PROPERTY(bool descending MEMBER m_descending NOTIFY asked)
    Q_PROPERTY(QStringList verdictNames READ verdictNames CONSTANT)
    Q_PROPERTY(QString note READ note NOTIFY arranged)
    /// That of the selected place, or -1 unless just one is selected and listed.
    Q_PROPERTY(int selectedRow READ selectedRow NOTIFY selectedRowChanged)

public:
    AddressTable();

    void show(const TownPtr& town);
    /// Places in the town last shown.
    void mark(std::vector<PlaceId> selected);
    /// A second time turns the order round.
    Q_INVOKABLE void sortBy(int column);
    /// It has no subject while the table lags behind a town with other places.
    Row row(int index) const override;

    bool busy() const { return m_job.running(); }
    static QStringList verdictNames();
    QString note() const;
    int selectedRow() const;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void asked();
    void arranged();
    void selectedRowChanged();

private:
    void arrange();

    QString m_filter;
    int m_verdict = 0;
    int m_sortColumn = 0;
    bool m_descending = false;
    TownPtr m_town;
    /// That of `m_rows`, which lags behind `m_town` while the table is arranged.
    TownPtr m_listed;
    std::vector<PlaceId> m_rows;
    /// In rising order.
    std::vector<PlaceId> m_selected;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
