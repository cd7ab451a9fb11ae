#pragma once

#include <scene/time/duration.hpp>

namespace scene {

/// What a long gap between two clock readings counts as.
class DeltaPolicy {
public:
    /// The rule of Apple's Adventure sample: a gap of more than `threshold` is replaced by `fallback`.
    [[nodiscard]] static DeltaPolicy adventure(Duration threshold = 1.0, Duration fallback = 1.0 / 60);
    /// A gap of more than `max` counts as `max`.
    [[nodiscard]] static DeltaPolicy cap(Duration max);
    /// Every gap counts in full.
    [[nodiscard]] static DeltaPolicy none();

    [[nodiscard]] Duration apply(Duration gap) const { return gap > threshold_ ? fallback_ : gap; }

    friend bool operator==(const DeltaPolicy&, const DeltaPolicy&) = default;

private:
    DeltaPolicy(Duration threshold, Duration fallback) : threshold_(threshold), fallback_(fallback) {}

    Duration threshold_;
    Duration fallback_;
};

/// Turns clock readings into deltas.
class FrameClock {
public:
    /// The time since the previous reading, which starts at 0, under the policy.
    /// A reading that goes backwards gives 0 and becomes the new base.
    Duration tick(Duration currentTime);
    /// Makes the next delta count from `currentTime`.
    void rebase(Duration currentTime);
    [[nodiscard]] Duration previousReading() const { return previous_; }

    /// `DeltaPolicy::adventure()` by default.
    [[nodiscard]] const DeltaPolicy& policy() const { return policy_; }
    void setPolicy(DeltaPolicy policy) { policy_ = policy; }

private:
    DeltaPolicy policy_ = DeltaPolicy::adventure();
    Duration previous_;
};

}  // namespace scene
