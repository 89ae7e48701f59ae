"
I am a symbol whose characters all lie below 256.
"
Class {
	#name : 'ByteSymbol',
	#superclass : 'Symbol',
	#category : 'Strings',
	#package : 'Strings'
}
