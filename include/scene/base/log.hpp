#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace scene {

enum class LogLevel : std::uint8_t { Info, Warning };

using LogHandler = std::function<void(LogLevel, std::string_view)>;

/// Sends the library's messages to `handler`, one at a time, and returns the handler it replaces.
/// An empty handler restores the default, which writes to standard error. Any thread may call this.
LogHandler setLogHandler(LogHandler handler);

/// Passes `message` to the handler. An exception from the handler is dropped.
void logMessage(LogLevel level, std::string_view message) noexcept;

}  // namespace scene
