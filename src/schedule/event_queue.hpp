#pragma once

#include <cstddef>
#include <cstdint>
#include <scene/time/duration.hpp>
#include <vector>

#include "schedule/work.hpp"

namespace scene::detail {

/// Work in the order of due time, stage, priority and arrival.
///
/// Ordinary events of the next six seconds go in a timing wheel, where adding and removing take constant time; a
/// bucket is sorted into the batch when time reaches it. The rest go in a binary heap. Nothing is touched before it
/// is due, and memory is allocated only when the queue is longer than it has ever been.
class EventQueue {
public:
    void push(Work& work);
    void remove(Work& work);
    /// Takes the first work, if it is due by `limit`.
    Work* pop(Duration limit);
    /// The same, without taking it.
    const Work* peek(Duration limit);

private:
    /// `key` is the time within the bucket, then the order of arrival.
    struct Entry {
        std::uint64_t key = 0;
        Work* work = nullptr;
    };
    /// A chain of chunks of `pool_`, of which only the first may be part full.
    struct Bucket {
        std::uint32_t chunk = 0;
        std::uint32_t count = 0;
    };

    static constexpr unsigned bucketBits = 20;  // 1.5 ms.
    static constexpr unsigned orderBits = 64 - bucketBits;
    static constexpr std::int64_t wheelSize = 4096;
    static constexpr std::uint32_t chunkSize = 16;
    static constexpr std::size_t smallQueue = 32;  // Up to this the heap is as fast, and needs no wheel.

    static std::int64_t bucketNumber(Duration time) { return time.ticks() >> bucketBits; }
    static std::uint64_t keyOf(const Work& work);
    static bool isBefore(const Work& a, const Work& b);
    Bucket& bucketAt(std::int64_t number) { return wheel_[static_cast<std::size_t>(number % wheelSize)]; }

    Work* findFirst(Duration limit);
    void grow();
    void addToWheel(Work& work, Bucket& bucket);
    void removeFromWheel(Work& work);
    void openNextBucket(std::int64_t last);
    void sortIntoBatch(Bucket& bucket);
    void settleInHeap(Work& work, std::size_t place);

    std::size_t size_ = 0;
    std::size_t capacity_ = 0;

    std::vector<Bucket> wheel_;
    std::vector<Entry> pool_;
    std::vector<std::uint32_t> nextChunk_;
    std::vector<std::uint32_t> freeChunks_;
    std::size_t inWheel_ = 0;

    std::int64_t openBucket_ = 0;
    std::vector<Entry> batch_;  // Sorted. A removed entry stays, with no work.
    std::size_t taken_ = 0;

    std::vector<Work*> heap_;
};

}  // namespace scene::detail
