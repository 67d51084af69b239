/* Wine 8 lacks this library of Windows, which Rust's programs, such as polars, ask for entropy.
   Here that only seeds hash tables, so the processor's clock will do. */

__declspec(dllexport) int ProcessPrng(unsigned char *buffer, unsigned long long length) {
    while (length--) buffer[length] = (unsigned char)__builtin_ia32_rdtsc();
    return 1;
}

int _DllMainCRTStartup(void) { return 1; }
