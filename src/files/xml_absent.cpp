// Takes pugixml's place in a build without the feature `xml`.
#include <string_view>

#include "files/read_file.hpp"
#include "files/xml.hpp"

namespace scene::detail {

XmlElement parseXml(std::string_view /*bytes*/) {
    throw BadData("this build of scene cannot read XML: install pugixml, and set -Dxml=enabled");
}

}  // namespace scene::detail
