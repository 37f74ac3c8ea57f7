// The format's checksum is CityHash 1.0: its 256-bit CRC form over each chunk, then its 128-bit form over those.

#include "protocol/system/syzygy_checksum.hpp"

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

/// For each byte of a word, what it adds to the CRC. So the eight look-ups do not wait for each other.
constexpr auto crc32c_tables = [] {
    std::array<std::array<std::uint32_t, 256>, 8> tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t crc = byte;
        for (std::size_t place = tables.size(); place-- > 0;) {
            for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0x82f63b78);
            tables[place][byte] = crc;
        }
    }
    return tables;
}();

constexpr Word crc32c(Word crc, Word word) {
    word ^= crc;
    crc = 0;
    for (std::size_t byte = 0; byte < 8; ++byte) crc ^= crc32c_tables[byte][(word >> 8 * byte) & 0xff];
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

    const std::size_t size = bytes.size();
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

struct Pair {
    Word first, second;
};

/// Mixes 32 bytes into two seeds.
Pair stir(std::string_view bytes, std::size_t at, Word a, Word b) {
    const Word last = word_at(bytes, at + 24);
    const Word start = a + word_at(bytes, at);
    const Word sum = start + word_at(bytes, at + 8) + word_at(bytes, at + 16);
    return {sum + last, std::rotr(b + start + last, 21) + std::rotr(sum, 44) + start};
}

/// For 16 bytes, or a multiple of that below 128.
Pair hash_short(std::string_view bytes, Word a, Word b) {
    const std::size_t size = bytes.size();
    const Word last = word_at(bytes, size - 8);
    Word c = 0;
    Word d = 0;
    if (size == 16) {
        a = fold(a * k1) * k1;
        c = b * k1 + (join(word_at(bytes, 0), std::rotr(last + 16, 16)) ^ last);
        d = fold(a + word_at(bytes, 0));
    } else {
        c = join(last + k1, a);
        d = join(b + size, c + word_at(bytes, size - 16));
        a += d;
    }
    for (std::size_t at = 0; at + 16 < size; at += 16) {
        b ^= a = (a ^ (fold(word_at(bytes, at) * k1) * k1)) * k1;
        d ^= c = (c ^ (fold(word_at(bytes, at + 8) * k1) * k1)) * k1;
    }
    a = join(a, c);
    b = join(d, b);
    return {a ^ b, join(b, a)};
}

Pair hash_long(std::string_view bytes, Word x, Word y) {
    const std::size_t size = bytes.size();
    const std::size_t whole = size / 128 * 128;
    Word z = size * k1;
    const Word opening = std::rotr(y ^ k1, 49) * k1 + word_at(bytes, 0);
    Pair v{opening, std::rotr(opening, 42) * k1 + word_at(bytes, 8)};
    Pair w{std::rotr(y + z, 35) * k1 + x, std::rotr(x + word_at(bytes, 88), 53) * k1};
    for (std::size_t at = 0; at < whole; at += 64) {
        const Word next_z = (std::rotr(x + y + v.first + word_at(bytes, at + 8), 37) * k1) ^ w.second;
        y = std::rotr(y + v.second + word_at(bytes, at + 48), 42) * k1 + v.first + word_at(bytes, at + 40);
        x = std::rotr(z + w.first, 33) * k1;
        z = next_z;
        v = stir(bytes, at, v.second * k1, z + w.first);
        w = stir(bytes, at + 32, x + w.second, y + word_at(bytes, at + 16));
    }
    x += std::rotr(v.first + z, 49) * k0;
    z += std::rotr(w.first, 37) * k0;
    // The rest is taken from the end backwards.
    for (std::size_t end = size; end > whole; end -= 32) {
        y = std::rotr(x + y, 42) * k0 + v.second;
        w.first += word_at(bytes, end - 16);
        x = x * k0 + w.first;
        z += w.second + word_at(bytes, end - 32);
        w.second += v.first;
        v = stir(bytes, end - 32, v.first + z, v.second);
    }
    x = join(x, v.first);
    y = join(y + z, w.first);
    return {join(x + v.second, w.second) + y, join(x + w.second, y + v.second)};
}

/// For a multiple of 32 bytes.
Pair hash128(std::string_view bytes) {
    if (bytes.size() > 900) {
        const std::array<Word, 4> words = hash256(bytes);
        return {words[2], words[3]};
    }
    const std::string_view rest = bytes.substr(16);
    return (rest.size() < 128 ? hash_short : hash_long)(rest, word_at(bytes, 0) ^ k3, word_at(bytes, 8));
}

void append_word(std::string& bytes, Word word) {
    for (int byte = 0; byte < 8; ++byte) bytes += static_cast<char>(word >> 8 * byte);
}

}  // namespace city
}  // namespace

void SyzygyChecksum::add_chunk(std::string_view chunk) {
    for (const city::Word word : city::hash256(chunk)) city::append_word(chunk_hashes_, word);
}

std::string SyzygyChecksum::bytes() const {
    const auto [first, second] = city::hash128(chunk_hashes_);
    std::string checksum;
    for (const city::Word word : {first, second}) city::append_word(checksum, word);
    return checksum;
}

}  // namespace korol
