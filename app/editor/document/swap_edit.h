// The undo command for any edit that replaces one member of the project.
#pragma once

#include "app/editor/document/document.h"

#include <QUndoCommand>

#include <utility>

namespace kerbside::editor {

/// Holds whichever value is not in the project, so that undo and redo are the same swap.
template <class T>
class SwapEdit : public QUndoCommand {
public:
    SwapEdit(Document& document, const QString& name, T Project::*member, T value)
        : QUndoCommand(name), m_document(document), m_member(member), m_value(std::move(value))
    {
    }

    void redo() override
    {
        m_document.changeProject([this](Project& project) { std::swap(project.*m_member, m_value); });
    }

    void undo() override { redo(); }

private:
    Document& m_document;
    T Project::*m_member;
    T m_value;
};

/// The same for the whole project.
class SwapProject : public QUndoCommand {
public:
    SwapProject(Document& document, const QString& name, Project project)
        : QUndoCommand(name), m_document(document), m_project(std::move(project))
    {
    }

    void redo() override
    {
        m_document.changeProject([this](Project& project) { std::swap(project, m_project); });
    }

    void undo() override { redo(); }

private:
    Document& m_document;
    Project m_project;
};

/// Makes one undoable step, unless the project already holds `value`.
template <class T>
void edit(Document& document, const QString& name, T Project::*member, T value)
{
    if (document.project().*member != value) {
        document.history().push(new SwapEdit<T>(document, name, member, std::move(value)));
    }
}

} // namespace kerbside::editor
