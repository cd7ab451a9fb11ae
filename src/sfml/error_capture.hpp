#pragma once

#include <SFML/System/Err.hpp>
#include <mutex>
#include <sstream>
#include <streambuf>
#include <string>

namespace scene::detail {

/// While it lives, keeps what SFML would write to standard error, so that a failure is reported once, and our way.
class ErrorCapture {
public:
    ErrorCapture() = default;
    ErrorCapture(const ErrorCapture&) = delete;
    ErrorCapture& operator=(const ErrorCapture&) = delete;
    ~ErrorCapture() { sf::err().rdbuf(previous_); }

    /// On one line.
    [[nodiscard]] std::string text() const {
        std::string line;
        std::istringstream words(buffer_.str());
        for (std::string word; words >> word;) line += (line.empty() ? "" : " ") + word;
        return line;
    }

private:
    static std::recursive_mutex& streamMutex() {
        static std::recursive_mutex mutex;
        return mutex;
    }

    std::scoped_lock<std::recursive_mutex> lock_{streamMutex()};
    std::stringbuf buffer_;
    std::streambuf* previous_ = sf::err().rdbuf(&buffer_);
};

}  // namespace scene::detail
