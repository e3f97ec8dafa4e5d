/* An ICU with no text converters, so that Qt Core loads. Wine 8 lacks this DLL.
 *
 * Qt converts Unicode, Latin-1 and the system's code page by itself, and the game uses no others.
 */

#include <stdlib.h>

#define EXPORT __declspec(dllexport)
#define U_FILE_ACCESS_ERROR 4 /* What ICU answers for a converter that it does not have. */

EXPORT int ucnv_countAvailable(void) { return 0; }

EXPORT void ucnv_close(void *converter) {}

EXPORT void *ucnv_open(const char *name, int *status)
{
    *status = U_FILE_ACCESS_ERROR;
    return NULL;
}

/* Each of these needs a converter, or the name of one. */
#define NEVER_CALLED(name) EXPORT void name(void) { abort(); }

NEVER_CALLED(UCNV_FROM_U_CALLBACK_SUBSTITUTE)
NEVER_CALLED(UCNV_TO_U_CALLBACK_SUBSTITUTE)
NEVER_CALLED(ucnv_cbFromUWriteUChars)
NEVER_CALLED(ucnv_cbToUWriteUChars)
NEVER_CALLED(ucnv_fromUCountPending)
NEVER_CALLED(ucnv_fromUnicode)
NEVER_CALLED(ucnv_getAvailableName)
NEVER_CALLED(ucnv_getFromUCallBack)
NEVER_CALLED(ucnv_getMaxCharSize)
NEVER_CALLED(ucnv_getName)
NEVER_CALLED(ucnv_getStandardName)
NEVER_CALLED(ucnv_getToUCallBack)
NEVER_CALLED(ucnv_reset)
NEVER_CALLED(ucnv_setFromUCallBack)
NEVER_CALLED(ucnv_setToUCallBack)
NEVER_CALLED(ucnv_toUCountPending)
NEVER_CALLED(ucnv_toUnicode)
