#include <scene/core.hpp>

#include <boost/test/unit_test.hpp>
