#include "base/text.hpp"

#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "support/support.hpp"

using namespace support;
using detail::parseNumber;

BOOST_AUTO_TEST_SUITE(base_text)

BOOST_AUTO_TEST_CASE(a_real_number_is_read_to_its_last_bit) {
    const std::vector<std::pair<std::string, double>> cases{
        {"0.1", 0.1},      {"-2.5E+3", -2500},      {".5", 0.5},
        {"7.", 7},         {"5e-324", 0x1p-1074},   {"1.7976931348623157e+308", 0x1.fffffffffffffp+1023},
        {"inf", infinity}, {"-Infinity", -infinity}};
    for (const auto& [text, value] : cases) BOOST_TEST((parseNumber<double>(text) == value), text);
    BOOST_TEST(std::signbit(parseNumber<double>("-0").value()));
    BOOST_TEST(std::isnan(parseNumber<double>("NaN").value()));
}

BOOST_AUTO_TEST_CASE(text_that_is_not_wholly_one_number_is_refused) {
    for (const char* text : {"", "-", ".", "+1", "--1", " 1", "1 ", "1,5", "1.2.3", "1e", "1-2", "0x10", "1e999", "2x"})
        BOOST_TEST(!parseNumber<double>(text).has_value(), text);
}

BOOST_AUTO_TEST_SUITE_END()
