#pragma once

#include <scene/base/ptr.hpp>
#include <scene/graph/node.hpp>
#include <scene/nodes/emitter_node.hpp>
#include <string_view>

#include "import/record.hpp"

namespace scene::detail {

/// An archived class of node.
struct NodeKind {
    Ptr<Node> (*make)();
    bool (*accepts)(const Node*);
    /// Reads what the class adds to a plain node. `node` is one that `accepts` holds for.
    void (*read)(Record& record, Node& node);
};

/// Null for a class that the library lacks. A scene is not among these.
const NodeKind* nodeKind(std::string_view className);

void readEmitter(Record& record, EmitterNode& emitter);

}  // namespace scene::detail
