/* How large a QR code is on a card. The window and the estimate that places new cards must agree.
 */
#pragma once

#include <glib.h>
#include <math.h>

/* It grows with the text, so that each of the code's squares gets three pixels or more. The bytes
 * may be NULL. */
static inline int
loam_qr_code_side (GBytes *bytes)
{
  double side = 110 + 10 * sqrt (bytes ? (double) g_bytes_get_size (bytes) : 0);

  return (int) CLAMP (side, 180, 560);
}
