"
A class whose class variables other classes use by naming it among their pools.
"
Class {
	#name : 'SharedPool',
	#superclass : 'Object',
	#category : 'Kernel',
	#package : 'Kernel'
}
