#include "compiler/tonel-private.h"

#include <string.h>

#define DEFINITION_FORMS                                                                           \
  "a class, written \"Class { #name : 'Name', #superclass : 'Object' }\", or a method, written "   \
  "\"Name >> selector [ ... ]\","

/* Where the parts of a method lie in the text. */
typedef struct {
  guint pattern_start;
  guint pattern_end;
  guint open;
  guint body_end; /* Before the white space that leads up to the closing bracket. */
} MethodSpan;

/* ---- Tokens and errors ---- */

gboolean
st_tonel_fail (StTonelReader *reader, guint position, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  reader->error = (StSyntaxError){ position, g_strdup_vprintf (format, args) };
  va_end (args);
  return FALSE;
}

static StToken
peek (const StTonelReader *reader)
{
  return st_token_read (&reader->text, reader->position);
}

gboolean
st_tonel_expected (StTonelReader *reader, const char *what)
{
  StToken token = peek (reader);
  g_autofree char *found = st_token_describe (&reader->text, token);

  if (token.kind == ST_TOKEN_INVALID)
    return st_tonel_fail (reader, token.start, "%s", token.problem);
  return st_tonel_fail (reader, token.start, "expected %s but found %s", what, found);
}

static gboolean
accept (StTonelReader *reader, const char *spelling)
{
  StToken token = peek (reader);

  if (!st_token_is (&reader->text, token, spelling))
    return FALSE;
  reader->position = token.end;
  return TRUE;
}

static gpointer
keep (StTonelReader *reader, gpointer block)
{
  g_ptr_array_add (reader->tonel->memory, block);
  return block;
}

static char *
token_text (const StTonelReader *reader, StToken token)
{
  return g_strndup (reader->text.text + token.start, token.end - token.start);
}

/* Positions must be asked for in order. */
static void
count_up_to (StTonelReader *reader, guint position)
{
  StPlace place =
      st_source_locate (reader->text.text + reader->counted, position - reader->counted);

  reader->column = place.line == 1 ? reader->column + place.column - 1 : place.column;
  reader->line += place.line - 1;
  reader->counted = position;
}

/* ---- Classes ---- */

static const char *
keep_text (StTonelReader *reader, StTonelHeader *header, const char *key)
{
  return keep (reader, g_strdup (st_tonel_header_text (header, key)));
}

/* An entry is a name, several names, or an expression such as "#a => Slot", which starts with
 * one. */
static void
add_names (StTonelReader *reader, GPtrArray *names, const char *entry)
{
  g_auto (GStrv) words = g_strsplit_set (entry, " \t\n,#'", -1);

  for (char **word = words; *word; word++) {
    gsize length = strcspn (*word, "=");
    if (length > 0)
      g_ptr_array_add (names, keep (reader, g_strndup (*word, length)));
    if ((*word)[length] == '=')
      return;
  }
}

/* The other keys are the words that Pharo's class-building messages have for the same thing. */
static const char *const *
keep_names (StTonelReader *reader, StTonelHeader *header, const char *key, const char *older_key,
            const char *fluid_key)
{
  const char *keys[] = { key, older_key, fluid_key };
  GPtrArray *names = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    GPtrArray *entries = g_hash_table_lookup (header, keys[i]);
    for (guint j = 0; entries && j < entries->len; j++)
      add_names (reader, names, g_ptr_array_index (entries, j));
  }
  g_ptr_array_add (names, NULL);
  return keep (reader, g_ptr_array_free (names, FALSE));
}

/* The last comment between two positions that have only comments between them. Pharo writes each
 * quote on a line of its own, and those two line ends are no part of the comment. */
static const char *
keep_comment (StTonelReader *reader, guint position, guint end)
{
  const StText *text = &reader->text;
  guint start = end;
  guint close = end;

  while ((position = st_text_skip_space (text, position)) < end) {
    start = position;
    position = close = st_text_skip_quoted (text, position);
  }
  if (start == end)
    return NULL;

  char *comment = keep (reader, st_text_unquote (text, start, close));
  if (g_str_has_suffix (comment, "\n"))
    comment[strlen (comment) - 1] = '\0';
  return comment[0] == '\n' ? comment + 1 : comment;
}

static void
fill_definition (StTonelReader *reader, StTonelHeader *header, StClassDefinition *definition)
{
  definition->name = keep_text (reader, header, "name");
  definition->superclass = keep_text (reader, header, "superclass");
  definition->package = keep_text (reader, header, "package");
  if (!definition->package)
    definition->package = keep_text (reader, header, "category");
  definition->type = keep_text (reader, header, "type");
  definition->slots = keep_names (reader, header, "instVars", "instanceVariableNames", "slots");
  definition->class_slots =
      keep_names (reader, header, "classInstVars", "classInstanceVariableNames", "classSlots");
  definition->class_variables =
      keep_names (reader, header, "classVars", "classVariableNames", "sharedVariables");
  definition->pools = keep_names (reader, header, "pools", "poolDictionaries", "sharedPools");
}

static gboolean
read_class (StTonelReader *reader, StToken word)
{
  StTonelClass klass = { .is_trait = st_token_is (&reader->text, word, "Trait") };

  klass.definition.comment = keep_comment (reader, reader->position, word.start);
  count_up_to (reader, word.start);
  klass.line = reader->line;
  reader->position = st_token_read (&reader->text, word.end).start;

  g_autoptr (StTonelHeader) header = st_tonel_header_read (reader);
  if (!header)
    return FALSE;
  fill_definition (reader, header, &klass.definition);
  klass.traits = keep_text (reader, header, "traits");
  if (klass.is_trait && !klass.definition.superclass)
    klass.definition.superclass = "Object";

  if (!klass.definition.name)
    return st_tonel_fail (reader, word.start, "expected a #name in this header");
  if (!klass.definition.superclass)
    return st_tonel_fail (reader, word.start,
                          "expected a #superclass, such as 'Object', in the header of %s",
                          klass.definition.name);
  g_array_append_val (reader->tonel->classes, klass);
  return TRUE;
}

/* The headers of packages and extensions are skipped, since each method names its class. */
static gboolean
skip_header (StTonelReader *reader, StToken word)
{
  reader->position = st_token_read (&reader->text, word.end).start;

  g_autoptr (StTonelHeader) header = st_tonel_header_read (reader);
  return header != NULL;
}

/* ---- Methods ---- */

static gboolean
read_pattern (StTonelReader *reader, StTonelMethod *method, MethodSpan *span)
{
  g_autoptr (GString) selector = g_string_new (NULL);
  StToken part = peek (reader);
  StTokenKind kind = part.kind;

  if (kind != ST_TOKEN_NAME && kind != ST_TOKEN_BINARY && kind != ST_TOKEN_KEYWORD)
    return st_tonel_expected (reader, "a selector after '>>'");

  span->pattern_start = part.start;
  do {
    g_string_append_len (selector, reader->text.text + part.start, part.end - part.start);
    reader->position = part.end;
    if (kind != ST_TOKEN_NAME) {
      if (peek (reader).kind != ST_TOKEN_NAME)
        return st_tonel_expected (reader, "a name for the argument");
      reader->position = peek (reader).end;
    }
    part = peek (reader);
  } while (kind == ST_TOKEN_KEYWORD && part.kind == ST_TOKEN_KEYWORD);

  if (part.kind != ST_TOKEN_OPEN_BRACKET)
    return st_tonel_expected (reader, "'[' to open the body of the method");
  span->pattern_end = reader->position;
  span->open = part.start;
  method->selector = keep (reader, g_strdup (selector->str));
  return TRUE;
}

/* Moves past the bracket that closes the body. A token that makes no sense is left for the
 * compiler, so that one bad method does not take the rest of the text with it. */
static gboolean
find_body_end (StTonelReader *reader, MethodSpan *span)
{
  const StText *text = &reader->text;
  guint position = span->open + 1;
  guint brackets = 1;
  guint arrays = 0; /* In a literal array, a bracket is only a symbol. */

  for (;;) {
    StToken token = st_token_read (text, position);
    char first = st_text_at (text, token.start);

    if (token.kind == ST_TOKEN_END
        || (token.kind == ST_TOKEN_INVALID && (first == '\'' || first == '"')))
      return FALSE;
    if (token.kind == ST_TOKEN_OPEN_ARRAY || (arrays > 0 && token.kind == ST_TOKEN_OPEN_PAREN)) {
      arrays++;
    } else if (arrays > 0) {
      arrays -= token.kind == ST_TOKEN_CLOSE_PAREN;
    } else if (token.kind == ST_TOKEN_OPEN_BRACKET || token.kind == ST_TOKEN_OPEN_BYTES) {
      brackets++;
    } else if (token.kind == ST_TOKEN_CLOSE_BRACKET && --brackets == 0) {
      span->body_end = token.start;
      while (span->body_end > position && g_ascii_isspace (text->text[span->body_end - 1]))
        span->body_end--;
      reader->position = token.end;
      return TRUE;
    }
    position = token.end;
  }
}

static gboolean
at_definition (const StText *text, guint position)
{
  const char *line = text->text + position;
  gsize name = 0;

  while (g_ascii_isalnum (line[name]))
    name++;
  if (!g_ascii_isupper (line[0]))
    return g_str_has_prefix (line, "{ #category");
  return g_str_has_prefix (line, "Class {") || g_str_has_prefix (line + name, " >>")
         || g_str_has_prefix (line + name, ">>") || g_str_has_prefix (line + name, " class >>");
}

/* A body without an end has a bracket or a quote too few. The parser can say which, given the text
 * up to the last bracket before the next line that looks like a definition. */
static gboolean
fail_in_body (StTonelReader *reader, const StTonelMethod *method, const MethodSpan *span)
{
  const StText *text = &reader->text;
  guint start = span->open + 1;
  guint end = start;
  StSyntaxError error = { 0 };

  for (guint i = start; i < text->length; i++) {
    if (text->text[i] == ']')
      end = i;
    if (text->text[i] == '\n' && at_definition (text, i + 1))
      break;
  }

  g_autofree char *source = g_strndup (text->text + span->pattern_start, end - span->pattern_start);
  source[span->open - span->pattern_start] = ' ';
  g_autoptr (StTree) tree = st_parse_method (source, end - span->pattern_start, &error);
  g_autofree char *message = error.message;
  if (!tree)
    return st_tonel_fail (reader, span->pattern_start + error.position, "%s (in %s >> %s)", message,
                          method->class_name, method->selector);
  return st_tonel_fail (reader, span->open,
                        "this '[' is never closed: expected ']' at the end of %s >> %s",
                        method->class_name, method->selector);
}

static void
set_source (StTonelReader *reader, StTonelMethod *method, const MethodSpan *span)
{
  const char *text = reader->text.text;
  const char *body = text + span->open + 1;
  guint body_length = span->body_end - span->open - 1;
  guint head_end = span->open;

  while (head_end > span->pattern_end && (text[head_end - 1] == ' ' || text[head_end - 1] == '\t'))
    head_end--;

  GString *source = g_string_new_len (text + span->pattern_start, head_end - span->pattern_start);
  guint dropped = span->open + 1 - head_end;
  if (body_length > 0 && !g_ascii_isspace (body[0])) {
    g_string_append_c (source, ' ');
    dropped--;
  }
  g_string_append_len (source, body, body_length);

  count_up_to (reader, span->pattern_start);
  method->line = reader->line;
  method->column_offset = reader->column - 1 + dropped;
  method->source = keep (reader, g_string_free (source, FALSE));
}

static gboolean
fail_between_definitions (StTonelReader *reader, guint position)
{
  GArray *methods = reader->tonel->methods;

  reader->position = position;
  st_tonel_expected (reader, DEFINITION_FORMS);
  if (methods->len > 0) {
    const StTonelMethod *last = &g_array_index (methods, StTonelMethod, methods->len - 1);
    g_autofree char *message = reader->error.message;
    reader->error.message =
        g_strdup_printf ("%s; statements do not belong here, so if this is part of %s >> %s, "
                         "that method has a ']' too many",
                         message, last->class_name, last->selector);
  }
  return FALSE;
}

static gboolean
read_method_owner (StTonelReader *reader, StTonelMethod *method)
{
  StToken name = peek (reader);

  if (name.kind != ST_TOKEN_NAME)
    return fail_between_definitions (reader, name.start);
  reader->position = name.end;
  method->class_name = keep (reader, token_text (reader, name));
  method->class_side = accept (reader, "class") || accept (reader, "classSide");

  guint arrow = peek (reader).start;
  if (!g_str_has_prefix (reader->text.text + arrow, ">>"))
    return fail_between_definitions (reader, name.start);
  reader->position = arrow + 2;
  return TRUE;
}

static gboolean
read_method (StTonelReader *reader)
{
  StTonelMethod method = { 0 };
  MethodSpan span = { 0 };

  if (peek (reader).kind == ST_TOKEN_OPEN_BRACE) {
    reader->position = peek (reader).start;
    g_autoptr (StTonelHeader) header = st_tonel_header_read (reader);
    if (!header)
      return FALSE;
    method.protocol = keep_text (reader, header, "category");
  }
  if (!read_method_owner (reader, &method) || !read_pattern (reader, &method, &span))
    return FALSE;
  if (!find_body_end (reader, &span))
    return fail_in_body (reader, &method, &span);
  set_source (reader, &method, &span);
  g_array_append_val (reader->tonel->methods, method);
  return TRUE;
}

/* ---- The text ---- */

static gboolean
read_definition (StTonelReader *reader)
{
  const StText *text = &reader->text;
  StToken word = peek (reader);

  if (word.kind == ST_TOKEN_PERIOD)
    return accept (reader, ".");
  if (st_token_read (text, word.end).kind == ST_TOKEN_OPEN_BRACE) {
    if (st_token_is (text, word, "Class") || st_token_is (text, word, "Trait"))
      return read_class (reader, word);
    if (st_token_is (text, word, "Extension") || st_token_is (text, word, "Package"))
      return skip_header (reader, word);
  }
  return read_method (reader);
}

static GString *
normalize (const char *text, gsize length)
{
  GString *out = g_string_sized_new (length);
  gsize start = length >= 3 && memcmp (text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;

  for (gsize i = start; i < length; i++) {
    if (text[i] != '\r')
      g_string_append_c (out, text[i]);
    else if (i + 1 == length || text[i + 1] != '\n')
      g_string_append_c (out, '\n');
  }
  return out;
}

StTonel *
st_tonel_read (const char *text, gsize length, GError **error)
{
  g_autoptr (GString) plain = normalize (text, length);
  g_autoptr (StTonel) tonel = g_new0 (StTonel, 1);
  StTonelReader reader = { .tonel = tonel, .line = 1, .column = 1 };

  tonel->classes = g_array_new (FALSE, FALSE, sizeof (StTonelClass));
  tonel->methods = g_array_new (FALSE, FALSE, sizeof (StTonelMethod));
  tonel->memory = g_ptr_array_new_with_free_func (g_free);

  gboolean ok = st_text_init (&reader.text, plain->str, plain->len, &reader.error);
  while (ok && peek (&reader).kind != ST_TOKEN_END)
    ok = read_definition (&reader);
  if (ok)
    return g_steal_pointer (&tonel);

  st_syntax_error_propagate (&reader.error, plain->str, error);
  return NULL;
}

void
st_tonel_free (StTonel *tonel)
{
  if (!tonel)
    return;
  g_array_unref (tonel->classes);
  g_array_unref (tonel->methods);
  g_ptr_array_unref (tonel->memory);
  g_free (tonel);
}
