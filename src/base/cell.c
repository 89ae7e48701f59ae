#include "base/cell.h"

#include <inttypes.h>

double
loam_cell_to_double (const LoamCell *number)
{
  static const double powers[] = { 1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9 };
  char text[32];

  /* Both operands are exact, so the one division rounds correctly. */
  if (number->exponent <= 0 && number->exponent > -10 && ABS (number->digits) < (1LL << 53))
    return (double) number->digits / powers[-number->exponent];
  g_snprintf (text, sizeof text, "%" PRId64 "e%d", number->digits, number->exponent);
  return g_ascii_strtod (text, NULL);
}

static void
print_number (const LoamCell *cell, GString *out)
{
  char digits[48];
  int decimals = -cell->exponent;
  int length;

  if (decimals < 0 || decimals > 24) {
    g_string_append_printf (out, "%" PRId64 "e%d", cell->digits, cell->exponent);
    return;
  }
  length = g_snprintf (digits, sizeof digits, "%0*" PRId64, decimals + 1, ABS (cell->digits));
  if (cell->digits < 0)
    g_string_append_c (out, '-');
  g_string_append_len (out, digits, length - decimals);
  if (decimals > 0) {
    g_string_append_c (out, '.');
    g_string_append (out, digits + length - decimals);
  }
}

static void
print_time (const LoamCell *cell, GString *out)
{
  g_string_append_printf (out, "T%02u:%02u:%02u", cell->second / 3600, cell->second / 60 % 60,
                          cell->second % 60);
  if (cell->offset != LOAM_CELL_NO_OFFSET)
    g_string_append_printf (out, "%c%02d:%02d", cell->offset < 0 ? '-' : '+',
                            ABS (cell->offset) / 60, ABS (cell->offset) % 60);
}

void
loam_cell_print (const LoamCell *cell, GString *out)
{
  switch ((LoamCellKind) cell->kind) {
  case LOAM_CELL_EMPTY:
    break;
  case LOAM_CELL_TEXT:
    g_string_append_len (out, cell->text, cell->length);
    break;
  case LOAM_CELL_NUMBER:
    print_number (cell, out);
    break;
  case LOAM_CELL_BOOLEAN:
    g_string_append (out, cell->truth ? "true" : "false");
    break;
  case LOAM_CELL_DATE:
  case LOAM_CELL_DATE_TIME:
    g_string_append_printf (out, "%04d-%02u-%02u", cell->year, cell->month, cell->day);
    if (cell->kind == LOAM_CELL_DATE_TIME)
      print_time (cell, out);
    break;
  }
}
