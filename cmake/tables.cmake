# Writes the tables of src/core/maths.c: cmake -DOUTPUT=tables.h -P tables.cmake
# All is done in integers, with 2^30 for 1, so every machine gets the same numbers.
set(one 1073741824)
set(pi 3373259426)

# The sine of an angle in 512ths of a turn, by Taylor's series.
function(sine result angle)
  math(EXPR x "${angle} * ${pi} / 256")
  set(term ${x})
  set(sum ${x})
  foreach(n RANGE 3 15 2)
    math(EXPR term "0 - ${term} * ${x} / ${one} * ${x} / ${one} / (${n} * (${n} - 1))")
    math(EXPR sum "${sum} + ${term}")
  endforeach()
  set(${result} ${sum} PARENT_SCOPE)
endfunction()

# 4096 * log2 of a number up to 2^30. Each squaring gives one more binary place.
function(logarithm result value)
  set(log 30)
  while(value LESS one)
    math(EXPR value "${value} * 2")
    math(EXPR log "${log} - 1")
  endwhile()
  foreach(place RANGE 1 12)
    math(EXPR value "${value} * ${value} >> 30")
    math(EXPR log "${log} * 2 + (${value} >> 31)")
    math(EXPR value "${value} >> (${value} >> 31)")
  endforeach()
  set(${result} ${log} PARENT_SCOPE)
endfunction()

foreach(angle RANGE 0 128 2)
  sine(value ${angle})
  math(EXPR value "(${value} + 32768) >> 16")
  string(APPEND sines "${value},")
endforeach()

# Logarithms count 64 to a doubling. That of 0 lies so far below the rest that any ratio with it
# is an angle of 0.
set(floor 416)
set(logarithms "0,")
foreach(number RANGE 1 511)
  logarithm(log ${number})
  math(EXPR top "${floor} + ((${log} + 32) >> 6)")
  string(APPEND logarithms "${top},")
endforeach()

# Angle a holds until the ratio passes the cotangent of a - 1/2.
set(ratio 0)
foreach(step RANGE 0 31)
  math(EXPR angle "32 - ${step}")
  math(EXPR near "2 * ${angle} - 1")
  math(EXPR far "128 - ${near}")
  foreach(side IN ITEMS near far)
    sine(value ${${side}})
    logarithm(${side} ${value})
  endforeach()
  math(EXPR limit "(${far} - ${near}) >> 6")
  while(ratio LESS_EQUAL limit)
    string(APPEND angles "${angle},")
    math(EXPR ratio "${ratio} + 1")
  endwhile()
endforeach()

file(WRITE "${OUTPUT}" "/* Made by cmake/tables.cmake. */
static const int16_t QUARTER_SINE[] = {${sines}};
static const uint16_t LOGARITHM[] = {${logarithms}};
static const uint8_t ANGLE_OF_RATIO[${top} + 1] = {${angles}};
")
