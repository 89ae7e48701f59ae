#include "access/reply-body.h"

#include "providers/http.h"

#include <string.h>

#define UNPACK_BYTES (64 * 1024)
#define MAX_CODINGS 4

void
loam_reply_body_offer_compression (SoupMessage *message)
{
  SoupMessageHeaders *headers = soup_message_get_request_headers (message);

  if (!soup_message_headers_header_equals (headers, "Accept-Encoding", "identity"))
    soup_message_headers_replace (headers, "Accept-Encoding", "gzip, deflate");
}

/* Unpacks one compressed stream from that offset, and moves the offset past it. */
static LoamBodyState
inflate (GZlibCompressorFormat format, const GString *in, gsize *offset, GString *out)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (format);
  g_autofree char *buffer = g_malloc (UNPACK_BYTES);
  g_autoptr (GError) error = NULL;
  GConverterResult result;

  do {
    gsize n_read = 0, n_written = 0;

    result =
        g_converter_convert (G_CONVERTER (zlib), in->str + *offset, in->len - *offset, buffer,
                             UNPACK_BYTES, G_CONVERTER_INPUT_AT_END, &n_read, &n_written, &error);
    if (result == G_CONVERTER_ERROR)
      return error->code == G_IO_ERROR_PARTIAL_INPUT ? LOAM_BODY_CUT_SHORT : LOAM_BODY_UNREADABLE;
    if (out->len + n_written > LOAM_MAX_REPLY_BYTES)
      return LOAM_BODY_TOO_LARGE;
    g_string_append_len (out, buffer, (gssize) n_written);
    *offset += n_read;
  } while (result != G_CONVERTER_FINISHED);
  return LOAM_BODY_WHOLE;
}

static gboolean
begins_gzip (const GString *in, gsize offset)
{
  return offset < in->len && memcmp (in->str + offset, "\x1f\x8b", MIN (in->len - offset, 2)) == 0;
}

/* Some servers label uncompressed data as "gzip". Real gzip data may have several members. */
static LoamBodyState
unpack_gzip (const GString *in, GString *out)
{
  LoamBodyState state = LOAM_BODY_WHOLE;
  gsize offset = 0;

  if (!begins_gzip (in, 0))
    g_string_append_len (out, in->str, (gssize) in->len);
  while (state == LOAM_BODY_WHOLE && begins_gzip (in, offset))
    state = inflate (G_ZLIB_COMPRESSOR_FORMAT_GZIP, in, &offset, out);
  return state;
}

/* Servers disagree on whether "deflate" has zlib's header. */
static LoamBodyState
unpack_deflate (const GString *in, GString *out)
{
  guint header = (guint8) in->str[0] << 8 | (guint8) in->str[1];
  gboolean has_header = (header & 0x0F00) == 0x0800 && header % 31 == 0;
  gsize offset = 0;

  return inflate (has_header ? G_ZLIB_COMPRESSOR_FORMAT_ZLIB : G_ZLIB_COMPRESSOR_FORMAT_RAW, in,
                  &offset, out);
}

/* A name that is no compression, such as "identity" or a character set, changes nothing. Neither
 * does "gzip" for a file of that type, where the server only means the file's own compression. */
static LoamBodyState
unpack_layer (const char *coding, const char *type, GString **body)
{
  static const char *const foreign[] = { "br", "zstd", "compress", NULL };
  gboolean is_gzip = g_str_equal (coding, "gzip") || g_str_equal (coding, "x-gzip");

  if (g_strv_contains (foreign, coding))
    return LOAM_BODY_UNREADABLE;
  if (is_gzip ? g_str_has_suffix (type, "gzip") : !g_str_equal (coding, "deflate"))
    return LOAM_BODY_WHOLE;

  g_autoptr (GString) packed = *body;

  *body = g_string_new (NULL);
  return is_gzip ? unpack_gzip (packed, *body) : unpack_deflate (packed, *body);
}

LoamBodyState
loam_reply_body_unpack (SoupMessage *message, GString **body)
{
  SoupMessageHeaders *headers = soup_message_get_response_headers (message);
  const char *listed = soup_message_headers_get_list (headers, "Content-Encoding");
  const char *type = soup_message_headers_get_content_type (headers, NULL);
  g_autofree char *folded = g_ascii_strdown (listed ? listed : "", -1);
  g_auto (GStrv) codings = g_strsplit (folded, ",", -1);
  guint count = g_strv_length (codings);
  LoamBodyState state = count <= MAX_CODINGS ? LOAM_BODY_WHOLE : LOAM_BODY_UNREADABLE;

  /* Even an empty body has a gzip header, so no bytes at all means that the reply was cut short. */
  if ((*body)->len == 0 && strstr (folded, "gzip") && loam_http_may_have_body (message)
      && soup_message_headers_get_encoding (headers) == SOUP_ENCODING_EOF)
    return LOAM_BODY_CUT_SHORT;
  while (count-- > 0 && state == LOAM_BODY_WHOLE && (*body)->len > 0)
    state = unpack_layer (g_strstrip (codings[count]), type ? type : "", body);
  return state;
}

gboolean
loam_reply_body_is_too_large (SoupMessage *message, const GString *beginning)
{
  g_autoptr (GString) copy = g_string_new_len (beginning->str, (gssize) beginning->len);

  return loam_reply_body_unpack (message, &copy) == LOAM_BODY_TOO_LARGE;
}
