// Levels that have no file of the designer's own: the built-in sample, and pasted text.
#pragma once

#include <QString>

namespace kerbside::editor {

/// A folder beside the editor's settings.
QString ownFolder(const QString& name);

/// Writes the text to a new file in the editor's own folder, so that it outlives a crash, and gives its path.
/// Throws InputError where it cannot.
QString keepPasted(const QString& text);
bool isPasted(const QString& level);
/// Pasted or built in.
bool isOwnLevel(const QString& level);

/// Copies such a level to a file named after the project, never over a different one, and gives its path.
/// Any other level stays where it is. Throws InputError where it cannot.
QString besideProject(const QString& level, const QString& project);

/// Empty where the file cannot be read.
QByteArray contentsOf(const QString& path);

} // namespace kerbside::editor
