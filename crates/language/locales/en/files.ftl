### Opening and saving

