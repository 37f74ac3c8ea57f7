#include <fmt/format.h>

#include <boost/test/unit_test.hpp>

#include "protocol/system/syzygy_checksum.hpp"

namespace korol::test {

BOOST_AUTO_TEST_SUITE(syzygy_suite)

// The format has another hash for 1, 2 to 4, 5 to 28, and more chunks. The sums are those of its own generator.
BOOST_AUTO_TEST_CASE(the_checksum_of_any_number_of_chunks) {
    for (const auto& [chunks, expected] : {std::pair{1, "358b910dd644db4f4f8933e08adc8e70"},
                                           {2, "ba4d8ef0e1de2413e1f2e50f0408c988"},
                                           {4, "cd381f9233df96a8108fef64df8bccc9"},
                                           {5, "32cb3f6efd607d039a238ebd524c6c62"},
                                           {8, "c76681e81e802d20daf244a069a69380"},
                                           {9, "1ecfd78334e8df69fdaa7733524abf53"},
                                           {28, "a772db6f0944a9451ecdfa06baf6fcd5"},
                                           {29, "f9e14082bb4c09b65d945f009334d229"},
                                           {40, "ef076c87e26ee6afcd5a1cb7ece97e0d"}}) {
        SyzygyChecksum checksum;
        for (int i = 0; i < chunks; ++i) checksum.add_chunk(std::string(64 * (i + 1), static_cast<char>('a' + i)));
        std::string digits;
        for (const char byte : checksum.bytes()) digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
        BOOST_TEST(digits == expected, chunks << " chunks");
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
