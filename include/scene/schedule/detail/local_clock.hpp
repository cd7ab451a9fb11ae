#pragma once

#include <cstdint>
#include <memory>
#include <scene/schedule/detail/work_ref.hpp>
#include <scene/time/duration.hpp>
#include <string_view>
#include <vector>

namespace scene::detail {

class Timeline;

/// The part of a timeline that inline code reads.
struct Present {
    Duration now;
};

enum class WorkKind : std::uint8_t { Timer, Run, Task, UpdateHook, Internal };

/// The time of one owner, and the work that lives on it.
/// Local time is a function of the timeline's, from an anchor that moves only when the rate changes.
class LocalClock {
public:
    /// `owner` is opaque here: the timeline knows no nodes.
    explicit LocalClock(void* owner = nullptr);
    LocalClock(const LocalClock&) = delete;
    LocalClock& operator=(const LocalClock&) = delete;
    ~LocalClock();

    [[nodiscard]] Duration now() const { return present_ ? localTime(present_->now) : localAnchor_; }
    /// It must be attached.
    [[nodiscard]] Duration sceneNow() const { return present_->now; }
    [[nodiscard]] Duration localTime(Duration sceneTime) const {
        const auto passed = Duration::fromTicks(sceneTime.ticks() - sceneAnchor_.ticks());
        return localAnchor_ + (rate_ == 1 ? passed : scaled(passed));
    }
    /// When `local` comes, at the present rate, which must not be 0.
    [[nodiscard]] Duration sceneTime(Duration local) const;

    [[nodiscard]] double rate() const { return rate_; }
    void setRate(double rate);

    [[nodiscard]] Timeline* timeline() const;
    /// Starts time at `rate`; the work reaches the timeline in the order in which it was added.
    void attach(Timeline& timeline, double rate);
    /// Stops time; the work waits.
    void detach();

    [[nodiscard]] void* owner() const { return owner_; }
    [[nodiscard]] Work* firstWork() const { return first_; }
    [[nodiscard]] Work* find(WorkKind kind, std::string_view key) const;
    void collect(std::vector<WorkRef>& into) const;
    void cancelAll(WorkKind kind);
    void cancelAll();

private:
    friend class Work;
    struct Keys;

    [[nodiscard]] Duration scaled(Duration passed) const;
    void add(Work& work, std::string_view key);
    void remove(Work& work);

    Present* present_ = nullptr;
    Duration sceneAnchor_;
    Duration localAnchor_;
    double rate_ = 1;
    Work* first_ = nullptr;
    std::unique_ptr<Keys> keys_;
    void* owner_;
};

}  // namespace scene::detail
