#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <scene/debug/recording.hpp>
#include <scene/graph/scene.hpp>
#include <string_view>
#include <vector>

// What a recording keeps of a scene at one time. Users store it, so none of the arithmetic ever changes.
namespace scene::detail {

/// Particles are left out, since with no simulation rate they are per-frame.
std::uint64_t checksumOf(const Scene& scene);

inline constexpr std::array<std::string_view, 12> checkedProperties{"children, hidden or paused",
                                                                    "position",
                                                                    "zPosition",
                                                                    "zRotation",
                                                                    "scale",
                                                                    "alpha",
                                                                    "speed",
                                                                    "name",
                                                                    "color",
                                                                    "size",
                                                                    "text",
                                                                    "random numbers"};

/// A few hundred bytes that tell where a scene differs, once its checksum has told that it does.
struct Fingerprint {
    static Fingerprint of(const Scene& scene);

    /// The nodes, in tree order, are cut into at most 32 groups.
    [[nodiscard]] std::size_t groupSize() const { return nodeCount / 32 + 1; }
    [[nodiscard]] std::size_t groupCount() const {
        return nodeCount / groupSize() + (nodeCount % groupSize() == 0 ? 0 : 1);
    }
    /// Fills in the node and the property.
    void explain(const Scene& different, Divergence& divergence) const;

    std::size_t nodeCount = 0;
    /// For each of `checkedProperties`, a hash of it over all nodes.
    std::vector<std::uint16_t> byProperty;
    /// For each group, the sum of its nodes' hashes, and the same with each times its place in the group. If one node
    /// changes, the ratio of what the two sums gain is its place.
    std::vector<std::uint16_t> byPlace;
};

}  // namespace scene::detail
