// The tables of a tariff's time bands, classes of cab, zones and fixed fares.
#pragma once

#include "app/editor/models/rule_table.h"
#include "app/editor/workspaces/fares/tariff_draft.h"

namespace kerbside::editor {

class FareTable : public RuleTable {
public:
    FareTable(Document& document, const TariffDraft& draft, const QString& noun);

protected:
    const Settings& settings() const { return m_draft.projectSettings(); }
    QString shown(Money amount) const;
    /// Throws InputError for text that is no amount.
    int typed(const QString& text) const;

private:
    const TariffDraft& m_draft;
};

class BandTable : public FareTable {
public:
    BandTable(Document& document, const TariffDraft& draft) : FareTable(document, draft, tr("time band")) {}

private:
    std::vector<Column> columns() const override;
    std::vector<std::vector<Cell>> cells() const override;
    void addRow(Project& project) const override;
    void setCell(Project& project, std::size_t row, std::size_t column, const QString& text) const override;
    void removeRow(Project& project, std::size_t row) const override;
};

class ClassTable : public FareTable {
public:
    ClassTable(Document& document, const TariffDraft& draft) : FareTable(document, draft, tr("class of cab"))
    {
    }

private:
    std::vector<Column> columns() const override;
    std::vector<std::vector<Cell>> cells() const override;
    void addRow(Project& project) const override;
    void setCell(Project& project, std::size_t row, std::size_t column, const QString& text) const override;
    void removeRow(Project& project, std::size_t row) const override;
};

class ZoneTable : public FareTable {
public:
    ZoneTable(Document& document, const TariffDraft& draft) : FareTable(document, draft, tr("fare zone")) {}

private:
    std::vector<Column> columns() const override;
    std::vector<std::vector<Cell>> cells() const override;
    void addRow(Project& project) const override;
    void setCell(Project& project, std::size_t row, std::size_t column, const QString& text) const override;
    void removeRow(Project& project, std::size_t row) const override;
};

class FixedFareTable : public FareTable {
public:
    FixedFareTable(Document& document, const TariffDraft& draft)
        : FareTable(document, draft, tr("fixed fare"))
    {
    }

private:
    std::vector<Column> columns() const override;
    std::vector<std::vector<Cell>> cells() const override;
    void addRow(Project& project) const override;
    void setCell(Project& project, std::size_t row, std::size_t column, const QString& text) const override;
    void removeRow(Project& project, std::size_t row) const override;
};

} // namespace kerbside::editor
