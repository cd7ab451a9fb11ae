#pragma once

#include <memory>
#include <scene/time/duration.hpp>

namespace scene {

/// A clock that can be waited on. Implement it to pace by another clock, or by a simulated one.
class TimeSource {
public:
    virtual ~TimeSource() = default;
    virtual Duration now() = 0;
    /// Returns once `now()` has reached `deadline`; at once if it already has.
    virtual void sleepUntil(Duration deadline) = 0;
};

/// The system's steady clock, counted from this object's construction.
/// It sleeps until just before a deadline and spins for the rest, a margin that it learns from its own oversleeps.
class SystemTimeSource final : public TimeSource {
public:
    /// With `powerSaving` it never spins, and wakes as late as the system makes it.
    explicit SystemTimeSource(bool powerSaving = false);
    ~SystemTimeSource() override;

    Duration now() override;
    void sleepUntil(Duration deadline) override;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace scene
