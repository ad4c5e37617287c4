"""Sound devices and files, echo cancelling and voice activity detection."""
