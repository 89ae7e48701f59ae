#include "world/import-room.h"

#include <math.h>

#include "world/trust-private.h"

/* The bar is drawn only later, so these are generous guesses for a narrow card. */
#define BAR_HEIGHT 190
#define LINE_HEIGHT 18
#define CHARACTERS_PER_LINE 14

static double
guess_bar_height (const LoamRecord *waiting)
{
  static const char *const fields[] = { TRUST_HOSTS, TRUST_FACTS, TRUST_OTHER_CARDS };
  double height = BAR_HEIGHT;

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++) {
    const char *text = loam_record_get_text (waiting, fields[i]);

    if (text)
      height += LINE_HEIGHT * ceil ((double) g_utf8_strlen (text, -1) / CHARACTERS_PER_LINE);
  }
  return height;
}

static int
compare_tops (gconstpointer a, gconstpointer b)
{
  double one = loam_record_get_double (*(LoamRecord *const *) a, "y", 0);
  double other = loam_record_get_double (*(LoamRecord *const *) b, "y", 0);

  return (one > other) - (one < other);
}

/* A row ends where its first card does. Each moves down by one bar more than the row above it. */
void
import_make_room_for_bars (GPtrArray *records, const LoamRecord *waiting)
{
  g_autoptr (GPtrArray) cards = g_ptr_array_new ();
  g_autoptr (GHashTable) states = g_hash_table_new (NULL, NULL);
  double bar = guess_bar_height (waiting);
  double shift = 0;
  double row_end = INFINITY;

  for (guint i = 0; i < records->len; i++) {
    const char *kind = loam_record_get_kind (records->pdata[i]);

    if (g_str_equal (kind, LOAM_RECORD_CARD))
      g_ptr_array_add (cards, records->pdata[i]);
    else if (g_str_equal (kind, LOAM_RECORD_CARD_STATE))
      g_hash_table_insert (states, GSIZE_TO_POINTER (loam_record_get_card (records->pdata[i])),
                           records->pdata[i]);
  }
  g_ptr_array_sort (cards, compare_tops);
  for (guint i = 0; i < cards->len; i++) {
    LoamRecord *card = cards->pdata[i];
    const LoamRecord *state =
        g_hash_table_lookup (states, GSIZE_TO_POINTER (loam_record_get_card (card)));
    double top = loam_record_get_double (card, "y", 0);
    double height = loam_record_get_double (
        card, "height", state ? loam_record_get_double (state, "fitHeight", 0) : 0);

    if (top >= row_end) {
      shift += bar;
      row_end = INFINITY;
    }
    row_end = fmin (row_end, top + fmax (height, 1));
    loam_record_set_double (card, "y", top + shift);
  }
}
