/* What becomes of an address that is dropped or pasted, and of a picture from a web page. */
#include <glib/gi18n.h>

#include "base/toasts.h"
#include "base/util.h"
#include "files/intake-private.h"
#include "loam-text.h"

/* No view shows a longer link. */
#define MAX_ADDRESS_BYTES 8000
#define MAX_TITLE_CHARS 200
#define MAX_NAME_CHARS 80

static gboolean
has_scheme (const char *uri, const char *const *schemes)
{
  const char *scheme = g_uri_peek_scheme (uri);

  return scheme && g_strv_contains (schemes, scheme);
}

static gboolean
is_link (const char *uri)
{
  return has_scheme (uri, (const char *const[]){ "http", "https", "mailto", NULL });
}

/* A file manager may name a file on a share that the user has mounted, and that has a path. */
gboolean
loam_is_file_address (const char *uri)
{
  g_autoptr (GFile) file = is_link (uri) ? NULL : g_file_new_for_uri (uri);

  return file && (g_file_is_native (file) || g_file_peek_path (file));
}

/* ---- Pictures ---- */

/* The last part of its path, without an extension; or NULL. */
static char *
find_stem (const char *uri)
{
  g_autofree char *path = NULL;

  if (!uri || !is_link (uri)
      || !g_uri_split (uri, G_URI_FLAGS_PARSE_RELAXED, NULL, NULL, NULL, NULL, &path, NULL, NULL,
                       NULL))
    return NULL;

  g_autofree char *name =
      g_utf8_make_valid (strrchr (path, '/') ? strrchr (path, '/') + 1 : path, -1);
  char *dot = strrchr (name, '.');

  if (dot)
    *dot = '\0';
  return loam_is_blank (name) ? NULL : loam_text_shorten_line (name, MAX_NAME_CHARS);
}

/* The bytes count before the type that they were offered as, which may be just "octet-stream". */
static char *
find_extension (GBytes *bytes, const char *media_type)
{
  g_autofree char *guess =
      g_content_type_guess (NULL, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  const char *type = g_str_has_prefix (guess, "image/") ? guess : media_type;
  const char *subtype = g_str_has_prefix (type, "image/") ? type + strlen ("image/") : "png";

  if (g_str_has_prefix (subtype, "jpeg"))
    return g_strdup ("jpg");
  return g_strndup (subtype, strspn (subtype, "abcdefghijklmnopqrstuvwxyz"));
}

void
loam_intake_receive_picture (LoamIntake *self, GBytes *bytes, const char *media_type,
                             const char *uri, const LoamDestination *to)
{
  g_autofree char *stem = find_stem (uri);
  g_autofree char *extension = find_extension (bytes, media_type);
  g_autofree char *name = g_strconcat (stem ? stem : _ ("Pasted image"), ".", extension, NULL);

  loam_intake_receive_bytes (self, name, bytes, to);
}

/* Such as "data:image/png;base64,iVBOR…". NULL if it is damaged. */
static GBytes *
decode_data (const char *uri)
{
  const char *comma = strchr (uri, ',');
  g_autoptr (GBytes) plain = comma ? g_uri_unescape_bytes (comma + 1, -1, NULL, NULL) : NULL;

  if (!plain || !g_strstr_len (uri, comma - uri, ";base64"))
    return g_steal_pointer (&plain);

  gsize size = g_bytes_get_size (plain);
  guchar *decoded = g_malloc (size / 4 * 3 + 3);
  int state = 0;
  guint saved = 0;

  if (size > 0)
    size = g_base64_decode_step (g_bytes_get_data (plain, NULL), size, decoded, &state, &saved);
  return g_bytes_new_take (decoded, size);
}

static void
receive_data (LoamIntake *self, const char *uri, const LoamDestination *to)
{
  const char *media_type = uri + strlen ("data:");
  g_autoptr (GBytes) bytes = g_str_has_prefix (media_type, "image/") ? decode_data (uri) : NULL;

  if (bytes)
    loam_intake_receive_picture (self, bytes, media_type, NULL, to);
  else
    loam_toast_show_text (GTK_WIDGET (self), _ ("Cannot add that link, since it holds no picture"));
}

/* ---- Links ---- */

/* A page chooses its own title, which must not turn into Markdown, such as a link elsewhere. */
static void
append_as_text (GString *out, const char *text)
{
  for (const char *at = text; *at != '\0'; at++) {
    if (strchr ("\\`*_[]<>&~", *at))
      g_string_append_c (out, '\\');
    g_string_append_c (out, *at);
  }
}

/* The host stands below the title, so that the note shows where the link leads. */
static char *
write_link (const char *uri, const char *title)
{
  g_autofree char *target = g_uri_escape_string (uri, ":/?#[]@!$&'*+,;=%", FALSE);
  g_autofree char *line = g_strstrip (loam_text_shorten_line (title ? title : "", MAX_TITLE_CHARS));
  g_autofree char *host = NULL;

  if (*line == '\0' || g_str_equal (line, uri))
    return g_strdup_printf ("<%s>", target);

  GString *text = g_string_new ("[");

  append_as_text (text, line);
  g_string_append_printf (text, "](%s)", target);
  if (g_uri_split_network (target, G_URI_FLAGS_ENCODED, NULL, &host, NULL, NULL))
    g_string_append_printf (text, "\n%s", host);
  return g_string_free (text, FALSE);
}

void
loam_intake_receive_address (LoamIntake *self, const char *uri, const char *title,
                             const LoamDestination *to)
{
  if (has_scheme (uri, (const char *const[]){ "data", NULL })) {
    receive_data (self, uri, to);
  } else if (is_link (uri) && strlen (uri) <= MAX_ADDRESS_BYTES) {
    g_autofree char *text = write_link (uri, title);

    loam_intake_receive_note (self, text, to);
  } else {
    loam_intake_receive_text (self, uri, to);
  }
}
