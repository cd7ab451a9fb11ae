#include <boost/test/unit_test.hpp>
#include <scene/core.hpp>
