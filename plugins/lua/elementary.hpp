// Powers, logarithms and trigonometry with the same digits on every platform, which no C library promises.
//
// They use only the arithmetic that IEEE 754 defines exactly, and carry some 15 bits more than a double. So a
// result is the nearest double but for about two cases in a thousand, where it is the next one, and is exact if
// it can be.
#pragma once

namespace ebertan::lua::elementary {

double exp(double exponent);
double log(double number);
double log(double number, double base);
double pow(double base, double exponent);
double sin(double angle);
double cos(double angle);
double tan(double angle);
double asin(double sine);
double acos(double cosine);
double atan2(double y, double x);

} // namespace ebertan::lua::elementary
