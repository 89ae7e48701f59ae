#include "providers/picture.h"

#include <string.h>

LoamPicture *
loam_picture_new (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  g_autofree char *base64 = g_base64_encode (data, size);
  LoamPicture *picture = g_new (LoamPicture, 1);

  picture->media_type = size > 0 && data[0] == 0xFF ? "image/jpeg" : "image/png";
  picture->url = g_strconcat ("data:", picture->media_type, ";base64,", base64, NULL);
  picture->base64 = strchr (picture->url, ',') + 1;
  return picture;
}

void
loam_picture_free (LoamPicture *picture)
{
  g_free (picture->url);
  g_free (picture);
}

char *
loam_pictures_leave_out (const GPtrArray *pictures, const char *body)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < pictures->len; i++) {
    const char *base64 = ((const LoamPicture *) pictures->pdata[i])->base64;
    const char *found = strstr (body, base64);

    if (!found)
      continue;
    g_string_append_len (out, body, found - body);
    g_string_append_printf (out, "[%zu bytes of Base64]", strlen (base64));
    body = found + strlen (base64);
  }
  return g_string_free (g_string_append (out, body), FALSE);
}
