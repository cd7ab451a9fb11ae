#include "debug/fingerprint.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <scene/base/color.hpp>
#include <scene/base/random.hpp>
#include <scene/debug/recording.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/scene.hpp>
#include <scene/nodes/label_node.hpp>
#include <scene/nodes/sprite_node.hpp>
#include <scene/nodes/tinted_node.hpp>
#include <span>
#include <string>
#include <vector>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "debug/listing.hpp"
#include "graph/child_list.hpp"

namespace scene::detail {
namespace {

/// The largest prime that fits 16 bits.
constexpr std::uint64_t sumModulus = 65'521;

/// Gives `take` each word that counts of a node, with the index of its property.
template <class Take>
void forEachWord(const Node& node, Take take) {
    const auto numbers = [&](std::size_t property, std::initializer_list<double> all) {
        for (const double number : all) take(property, std::bit_cast<std::uint64_t>(number + 0.0));  // -0 is 0.
    };
    const auto text = [&](std::size_t property, const std::string& bytes) {
        take(property, bytes.size());
        for (const char byte : bytes) take(property, static_cast<unsigned char>(byte));
    };
    take(0, node.childCount() * 4 + (node.isHidden() ? 2 : 0) + (node.isPaused() ? 1 : 0));
    numbers(1, {node.position().x, node.position().y});
    numbers(2, {node.zPosition()});
    numbers(3, {node.zRotation()});
    numbers(4, {node.xScale(), node.yScale()});
    numbers(5, {node.alpha()});
    numbers(6, {node.speed()});
    text(7, node.name());
    if (const auto* tinted = dynamic_cast<const TintedNode*>(&node)) {
        const Color color = tinted->color();
        numbers(8, {color.r, color.g, color.b, color.a, tinted->colorBlendFactor()});
    }
    if (const auto* sprite = dynamic_cast<const SpriteNode*>(&node))
        numbers(9, {sprite->size().width, sprite->size().height});
    if (const auto* label = dynamic_cast<const LabelNode*>(&node)) text(10, label->text());
}

std::uint64_t nextRandomOf(const Scene& scene) { return Random(scene.random())(); }

std::vector<const Node*> nodesOf(const Scene& scene) {
    std::vector<const Node*> nodes;
    forEachInTree<const Node>(scene, [&](const Node& node) { nodes.push_back(&node); });
    return nodes;
}

/// With the groups of a scene of `nodeCount` nodes.
Fingerprint fingerprintOf(const Scene& scene, const std::vector<const Node*>& nodes, std::size_t nodeCount) {
    Fingerprint print{nodeCount, {}, {}};
    print.byPlace.resize(2 * print.groupCount());
    std::array<std::uint64_t, checkedProperties.size()> properties{};
    properties.back() = nextRandomOf(scene);
    for (std::size_t i = 0; i < std::min(nodes.size(), nodeCount); ++i) {
        std::uint64_t hash = 0;
        forEachWord(*nodes[i], [&](std::size_t property, std::uint64_t word) {
            hash = mix(hash, word);
            properties.at(property) = mix(properties.at(property), word);
        });
        const std::span sums = std::span(print.byPlace).subspan(i / print.groupSize() * 2, 2);
        sums[0] = static_cast<std::uint16_t>((sums[0] + hash % sumModulus) % sumModulus);
        sums[1] = static_cast<std::uint16_t>((sums[1] + hash % sumModulus * (i % print.groupSize())) % sumModulus);
    }
    for (const std::uint64_t hash : properties) print.byProperty.push_back(static_cast<std::uint16_t>(hash));
    return print;
}

std::string whereIs(const std::vector<const Node*>& nodes, std::size_t index) {
    const Node& node = *nodes[index];
    return node.parent() ? join(titleOf(node), " in ", titleOf(*node.parent()), " (node ", index, ')') : titleOf(node);
}

}  // namespace

std::uint64_t checksumOf(const Scene& scene) {
    std::uint64_t sum = nextRandomOf(scene);
    forEachInTree<const Node>(scene, [&](const Node& node) {
        forEachWord(node, [&](std::size_t /*property*/, std::uint64_t word) { sum = mix(sum, word); });
    });
    return sum;
}

Fingerprint Fingerprint::of(const Scene& scene) {
    const std::vector<const Node*> nodes = nodesOf(scene);
    return fingerprintOf(scene, nodes, nodes.size());
}

void Fingerprint::explain(const Scene& different, Divergence& divergence) const {
    const std::vector<const Node*> nodes = nodesOf(different);
    const Fingerprint now = fingerprintOf(different, nodes, nodeCount);
    for (std::size_t i = 0; i < checkedProperties.size(); ++i) {
        if (now.byProperty[i] != byProperty[i])
            divergence.property += join(divergence.property.empty() ? "" : ", ", checkedProperties.at(i));
    }
    // The nodes after the first that came or went are compared with others, so all their properties differ.
    if (nodes.size() != nodeCount)
        divergence.property = join("the number of nodes, ", nodes.size(), " where the recording has ", nodeCount);

    // The first may only follow another, as a camera does, so the next few are named too.
    const auto gain = [&](std::size_t index) {
        return (now.byPlace[index] + sumModulus - byPlace[index]) % sumModulus;
    };
    int left = nodes.size() == nodeCount ? 4 : 1;
    for (std::size_t group = 0; group < groupCount() && group * groupSize() < nodes.size() && left > 0; ++group) {
        if (gain(2 * group) == 0 && gain(2 * group + 1) == 0) continue;
        const std::size_t first = group * groupSize();
        const std::size_t end = std::min(first + groupSize(), nodes.size());
        std::size_t found = first;
        while (found < end && gain(2 * group) * (found - first) % sumModulus != gain(2 * group + 1)) ++found;
        if (!divergence.node.empty()) divergence.node += "; then ";
        divergence.node +=
            found < end ? whereIs(nodes, found)
                        : join("among nodes ", first, " to ", end - 1, ", which begin with ", whereIs(nodes, first));
        --left;
    }
}

}  // namespace scene::detail
