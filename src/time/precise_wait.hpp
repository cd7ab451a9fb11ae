#pragma once

#include <array>
#include <cstddef>
#include <scene/time/duration.hpp>
#include <scene/time/time_source.hpp>

namespace scene::detail {

/// Wakes on time from a sleep that overruns: it sleeps short by a learned margin and spins for the rest.
class PreciseWait {
public:
    PreciseWait();
    void until(Duration deadline, TimeSource& coarse);

private:
    [[nodiscard]] Duration margin() const;

    std::array<Duration, 32> oversleeps_;
    std::size_t sleeps_ = 0;
};

}  // namespace scene::detail
