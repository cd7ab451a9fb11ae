#pragma once

#include <utility>

namespace scene::detail {

class Work;

/// A counted reference to a timer, run or task. It keeps the record readable, not the work running.
class WorkRef {
public:
    WorkRef() = default;
    explicit WorkRef(Work* work) noexcept;
    WorkRef(const WorkRef& other) noexcept : WorkRef(other.work_) {}
    WorkRef(WorkRef&& other) noexcept : work_(std::exchange(other.work_, nullptr)) {}
    WorkRef& operator=(WorkRef other) noexcept {
        std::swap(work_, other.work_);
        return *this;
    }
    ~WorkRef();

    [[nodiscard]] Work* get() const { return work_; }
    Work* operator->() const { return work_; }
    [[nodiscard]] bool isActive() const;
    void cancel() const;

private:
    Work* work_ = nullptr;
};

}  // namespace scene::detail
