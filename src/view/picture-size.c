#include "loam-picture.h"

#include <string.h>

/* A larger picture starts at this size, and shows more when it is expanded or zoomed. */
#define MAX_SIDE_LENGTH 400.0

static guint
read_big_endian (const guint8 *at, int count)
{
  guint number = 0;

  for (int i = 0; i < count; i++)
    number = number << 8 | at[i];
  return number;
}

/* The segment that starts a frame: any of C0 to CF that is not one of the three tables. */
static const guint8 *
find_jpeg_frame (const guint8 *data, gsize size)
{
  for (gsize at = 2; at + 9 <= size && data[at] == 0xFF;) {
    guint8 marker = data[at + 1];

    if ((marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC)
      return data + at;
    at += marker == 0xFF ? 1 : 2 + read_big_endian (data + at + 2, 2);
  }
  return NULL;
}

void
loam_picture_measure (GBytes *bytes, double *width, double *height)
{
  gsize size = 0;
  const guint8 *data = bytes ? g_bytes_get_data (bytes, &size) : NULL;
  const guint8 *frame = size > 0 && data[0] == 0xFF ? find_jpeg_frame (data, size) : NULL;

  *width = *height = 0;
  if (frame) {
    *height = read_big_endian (frame + 5, 2);
    *width = read_big_endian (frame + 7, 2);
  } else if (size >= 24 && memcmp (data, "\x89PNG", 4) == 0) {
    *width = read_big_endian (data + 16, 4);
    *height = read_big_endian (data + 20, 4);
  }

  double scale = MAX_SIDE_LENGTH / MAX (MAX (*width, *height), MAX_SIDE_LENGTH);

  *width *= scale;
  *height *= scale;
}
