// The axes and unit that a file's numbers are in.
#pragma once

#include "core/geometry/frame.h"
#include "core/project/import_settings.h"

#include <cmath>

namespace kerbside {

class Space {
public:
    explicit Space(Frame frame, double unitM = 0)
        : m_frame(frame), m_scale(unitM > 0 ? unitM / metresPerUnit(frame) : 1)
    {
    }

    Frame frame() const { return m_frame; }
    /// For positions and tangents.
    Vec3 toMetres(Vec3 vector) const { return toInternal(m_frame, vector * m_scale); }
    double toMetres(double length) const { return toMetres(Vec3{length, 0, 0}).x; }

private:
    Frame m_frame;
    double m_scale;
};

/// The engine frame that the settings name, if they name one.
inline std::optional<Frame> chosenFrame(const ImportSettings& settings)
{
    const int index = static_cast<int>(settings.frame) - static_cast<int>(ImportFrame::Metres);
    return index < 0 ? std::nullopt : std::optional(static_cast<Frame>(index));
}

} // namespace kerbside
