// The format's checksum is CityHash 1.0: its 256-bit CRC form over the table, then its 128-bit form over that.

#include "protocol/formats/syzygy_checksum.hpp"

#include <array>
#include <bit>
#include <boost/endian/conversion.hpp>
#include <cstdint>
#include <string>

namespace korol {
namespace {
namespace city {

using Word = std::uint64_t;

constexpr Word k0 = 0xc3a5c85c97cb3127, k1 = 0xb492b66fbe98f273, k3 = 0xc949d7c7509e6557;

Word word_at(std::string_view bytes, std::size_t at) {
    return boost::endian::load_little_u64(reinterpret_cast<const unsigned char*>(bytes.data() + at));
}

constexpr Word fold(Word word) { return word ^ (word >> 47); }

constexpr Word join(Word first, Word second) {
    constexpr Word factor = 0x9ddfea08eb382d69;
    return fold((second ^ fold((first ^ second) * factor)) * factor) * factor;
}

constexpr auto crc32c_table = [] {
    std::array<Word, 256> table{};
    for (Word byte = 0; byte < 256; ++byte) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; ++bit) table[byte] = (table[byte] >> 1) ^ ((table[byte] & 1) * 0x82f63b78);
    }
    return table;
}();

constexpr Word crc32c(Word crc, Word word) {
    crc ^= word;
    for (int byte = 0; byte < 8; ++byte) crc = crc32c_table[crc & 0xff] ^ (crc >> 8);
    return crc;
}

/// Takes in 40 bytes at a time.
struct State {
    std::array<Word, 6> lanes;
    std::array<Word, 5> crcs;

    void absorb(std::string_view bytes, std::size_t at, bool multiplies) {
        constexpr std::array<int, 5> turns{41, 27, 41, 33, 25};
        const Word first = lanes[0];
        for (std::size_t lane = 0; lane < crcs.size(); ++lane) {
            const Word next = lanes[lane + 1];
            lanes[lane] = (multiplies ? std::rotr(next, turns[lane]) * k0 : std::rotr(next, turns[lane] - 1)) +
                          word_at(bytes, at + 8 * lane);
            crcs[lane] = crc32c(crcs[lane], lanes[lane]);
        }
        lanes[5] = first;
    }
};

std::array<Word, 4> hash256(std::string_view bytes) {
    constexpr std::size_t block = 40, round = 6 * block;
    const Word seed = bytes.size() < round ? ~static_cast<std::uint32_t>(bytes.size()) : 0;
    const std::string padded = std::string{bytes.substr(0, round)}.append(round - std::min(round, bytes.size()), '\0');
    if (bytes.size() < round) bytes = padded;

    const Word size = bytes.size();
    const Word low = join(word_at(bytes, 96) + k0, size);
    const Word high = word_at(bytes, 120) * k0 + size;
    State state{{word_at(bytes, 56) + k0, word_at(bytes, 96) + k0, low, high, word_at(bytes, 184) + seed, low + high},
                {seed}};
    for (std::size_t at = 0; at < size; at += block)
        state.absorb(bytes, std::min(at, size - block), at >= size / round * round || at / block % 2 == 1);

    const auto& [lanes, crcs] = state;
    const Word pair_low = crcs[2] + (crcs[1] << 32);
    const Word pair_high = crcs[4] + (crcs[3] << 32);
    const Word a = join(lanes[0], pair_high);
    const Word b = lanes[1] + pair_low;
    const Word c = join(lanes[2], crcs[0]) + crcs[3];
    const Word tail = pair_high + lanes[4];
    const Word e = join(a, join(lanes[3], lanes[4] + low)) + tail;
    const Word g = join(tail, crcs[3] + join(pair_low, lanes[5])) + c;

    const Word first = e + join(b, c) + a + g + pair_low;
    const Word step = fold((a + g) * k0) * k0 + b;
    const Word next_step = fold(step * k0) * k0 + c;
    const Word second = high + step + first;
    return {first, second, next_step + second, fold((next_step + e) * k0) * k0 + next_step + second};
}

std::array<Word, 2> hash128(const std::array<Word, 4>& words) {
    const Word seed = fold((words[0] ^ k3) * k1) * k1;
    const Word a = join(seed, words[1] * k1 + (join(words[2], std::rotr(words[3] + 16, 16)) ^ words[3]));
    const Word b = join(fold(seed + words[2]), words[1]);
    return {a ^ b, join(b, a)};
}

}  // namespace city
}  // namespace

bool has_right_checksum(std::string_view table) {
    const std::size_t size = table.size() - 16;
    return city::hash128(city::hash256(table.substr(0, size))) ==
           std::array{city::word_at(table, size), city::word_at(table, size + 8)};
}

}  // namespace korol
