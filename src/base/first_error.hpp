#pragma once

#include <exception>
#include <utility>

namespace scene::detail {

/// For a change that calls the game on its way, and must not be left half made: exceptions wait for its end.
class FirstError {
public:
    template <class Call>
    void attempt(Call call) noexcept {
        try {
            call();
        } catch (...) {
            if (!error_) error_ = std::current_exception();
        }
    }

    /// Throws the first exception that was caught, if any, and forgets it.
    void rethrow() {
        if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
    }

private:
    std::exception_ptr error_;
};

}  // namespace scene::detail
