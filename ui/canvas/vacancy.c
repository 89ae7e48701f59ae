#include "canvas/vacancy.h"

#define WORD_BITS 64

/* A bit for each pixel. The words of a column are neighbours, since boxes are narrow. */
struct LoamVacancy {
  GdkRectangle area;
  guint64 taken[];
};

LoamVacancy *
loam_vacancy_new (const GdkRectangle *area)
{
  gsize n_words = (gsize) (area->width / WORD_BITS + 1) * area->height;
  LoamVacancy *vacancy = g_malloc0 (sizeof (LoamVacancy) + n_words * sizeof (guint64));

  vacancy->area = *area;
  return vacancy;
}

void
loam_vacancy_free (LoamVacancy *vacancy)
{
  g_free (vacancy);
}

/* The word for a pixel, counted from the area's corner. Those for the pixels below it follow. */
static guint64 *
word_at (LoamVacancy *vacancy, int x, int y)
{
  return vacancy->taken + (gsize) (x / WORD_BITS) * vacancy->area.height + y;
}

static int
next_word_start (int x)
{
  return (x / WORD_BITS + 1) * WORD_BITS;
}

void
loam_vacancy_take (LoamVacancy *vacancy, const GdkRectangle *box)
{
  GdkRectangle seen;

  if (!gdk_rectangle_intersect (box, &vacancy->area, &seen))
    return;
  for (int x = seen.x - vacancy->area.x, end = x + seen.width; x < end; x = next_word_start (x)) {
    int count = MIN (end, next_word_start (x)) - x;
    guint64 bits = G_MAXUINT64 >> (WORD_BITS - count) << x % WORD_BITS;
    guint64 *words = word_at (vacancy, x, seen.y - vacancy->area.y);

    for (int row = 0; row < seen.height; row++)
      words[row] |= bits;
  }
}

int
loam_vacancy_measure (LoamVacancy *vacancy, const GdkRectangle *box)
{
  int left = box->x - vacancy->area.x, top = box->y - vacancy->area.y;
  int end = MIN (left + box->width, vacancy->area.width);

  if (left < 0 || left >= end || top < 0 || top + box->height > vacancy->area.height)
    return 0;
  for (int x = left; x < end; x = next_word_start (x)) {
    const guint64 *words = word_at (vacancy, x, top);
    guint64 bits = 0;

    for (int row = 0; row < box->height; row++)
      bits |= words[row];
    bits >>= x % WORD_BITS;
    if (bits != 0)
      return MIN (x + __builtin_ctzll (bits), end) - left;
  }
  return end - left;
}

gboolean
loam_vacancy_has_room (LoamVacancy *vacancy, const GdkRectangle *box)
{
  return box->height <= 0 || loam_vacancy_measure (vacancy, box) == box->width;
}
