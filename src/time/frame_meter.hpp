#pragma once

#include <scene/time/duration.hpp>
#include <scene/time/frame_pacer.hpp>
#include <vector>

namespace scene::detail {

/// Gathers a pacer's statistics.
class FrameMeter {
public:
    void addFrame(Duration interval);
    void addLateFrame() { ++counts_.lateFrames; }
    void addSkippedDraw() { ++counts_.skippedDraws; }
    void addStall() { ++counts_.stalls; }
    [[nodiscard]] PacerStatistics statistics() const;

private:
    PacerStatistics counts_;
    Duration total_;
    std::vector<Duration> latest_;
};

}  // namespace scene::detail
