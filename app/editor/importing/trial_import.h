// An import made only to be looked at, and what the preview says about it.
#pragma once

#include "app/editor/models/row.h"
#include "app/storage/project_file.h"
#include "core/bake.h"
#include "importers/survey.h"

#include <QVariantList>

namespace kerbside::editor {

class Mesh;
struct View;

struct TrialImport {
    Work work;
    Survey survey;
    /// Null where the files cannot be read.
    std::shared_ptr<const Level> level;
    /// Null where they cannot be baked either. `error` then says why.
    std::shared_ptr<const Bake> bake;
    QString error;

    /// Whether a setting bears on any of the files.
    bool takes(bool Survey::File::*setting) const;
    Rows counts() const;
    /// What was left out, assumed or orphaned.
    Rows notes() const;
    /// Empty where the town is of a likely size.
    QString unitQuestion() const;
    /// The units that would give it a likely size, each with a `label` and its `unitM`.
    QVariantList unitAnswers() const;
    void draw(const View& view, Mesh& mesh) const;
};

/// Reads the files again only where `previous` read others, or read them differently.
TrialImport tryImport(const Work& work, const TrialImport& previous, const Progress& progress);

bool isOddlySized(const Level& level);

} // namespace kerbside::editor
