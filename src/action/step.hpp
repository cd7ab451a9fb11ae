#pragma once

#include <functional>
#include <memory>
#include <scene/graph/action.hpp>
#include <scene/graph/step.hpp>

namespace scene::detail {

using StepCopier = std::function<std::unique_ptr<Step>()>;

/// See `Work::mayOwnNodes`.
Action stepAction(StepCopier copy, const StepOptions& options, bool mayOwnNodes);

/// `Action::step`, for a step of the library's own.
template <class S>
Action libraryStep(S prototype, const StepOptions& options, bool mayOwnNodes = false) {
    return stepAction([original = std::move(prototype)] { return std::make_unique<S>(original); }, options,
                      mayOwnNodes);
}

}  // namespace scene::detail
