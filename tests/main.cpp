#define BOOST_TEST_MODULE korol
#include <boost/test/unit_test.hpp>
